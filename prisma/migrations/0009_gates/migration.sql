CREATE TABLE "GateRecord" (
  "id" TEXT PRIMARY KEY,
  "position" BIGSERIAL NOT NULL,
  "featureId" TEXT NOT NULL REFERENCES "Feature" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "gate" INTEGER NOT NULL,
  "kind" TEXT NOT NULL,
  "by" JSONB,
  "text" TEXT,
  "submissionId" TEXT,
  "findingId" TEXT REFERENCES "Finding" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "snapshot" JSONB,
  "selfChecked" BOOLEAN NOT NULL DEFAULT false,
  "at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "GateRecord_gate" CHECK ("gate" BETWEEN 1 AND 18),
  CONSTRAINT "GateRecord_kind" CHECK (
    "kind" IN ('submitted', 'met', 'not-met', 'not-applicable', 'applicable', 'signed', 'reopened')),
  CONSTRAINT "GateRecord_named" CHECK ("kind" = 'reopened' OR "by" IS NOT NULL),
  CONSTRAINT "GateRecord_reasoned" CHECK (
    "kind" IN ('submitted', 'signed', 'reopened') OR coalesce(btrim("text"), '') <> ''),
  CONSTRAINT "GateRecord_has_finding" CHECK ("kind" NOT IN ('not-met', 'reopened') OR "findingId" IS NOT NULL),
  CONSTRAINT "GateRecord_never_skipped" CHECK ("kind" <> 'not-applicable' OR "gate" NOT IN (1, 2, 18))
);
CREATE INDEX "GateRecord_featureId_position_idx" ON "GateRecord" ("featureId", "position");
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "GateRecord"
  EXECUTE FUNCTION refuse_change('a gate''s history is only added to');

INSERT INTO "GateRecord" ("id", "featureId", "gate", "kind", "by", "at")
SELECT gen_random_uuid(), s."featureId", 1, 'signed',
  jsonb_build_object('kind', 'person', 'id', c."signedById", 'name', c."signedByName", 'personId', c."signedById"),
  c."signedAt"
FROM "FeatureSigning" s JOIN "Contract" c ON c."id" = s."contractId" WHERE s."change" <> 'removed' ORDER BY c."version";

-- A claimed fix or a resolution voids the passes from the return gate on, whatever code records it.
CREATE FUNCTION reopen_gates() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "GateRecord" ("id", "featureId", "gate", "kind", "findingId", "at")
  VALUES (gen_random_uuid(), NEW."returnFeatureId", NEW."returnGate", 'reopened', NEW."id", now());
  RETURN NULL;
END $$;
CREATE TRIGGER "reopens_gates" AFTER UPDATE OF "status" ON "Finding" FOR EACH ROW
  WHEN (NEW."status" <> OLD."status" AND NEW."status" IN ('fix-claimed', 'resolved')) EXECUTE FUNCTION reopen_gates();

ALTER TABLE "Question" ADD COLUMN "subject" JSONB,
  ADD CONSTRAINT "Question_gate_subject" CHECK (("kind" = 'gate') = ("subject" IS NOT NULL));
