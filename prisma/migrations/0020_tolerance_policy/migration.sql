ALTER TABLE "Project"
  ADD COLUMN "deciders" TEXT[] DEFAULT ARRAY['auditor']::TEXT[],
  ADD COLUMN "twoPeople" TEXT[] DEFAULT ARRAY['critical']::TEXT[],
  ADD COLUMN "longestDays" JSONB NOT NULL DEFAULT '{}',
  ADD CONSTRAINT "Project_deciders" CHECK (
    coalesce(cardinality("deciders"), 0) > 0 AND "deciders" <@ ARRAY['owner', 'engineer', 'auditor']),
  ADD CONSTRAINT "Project_two_people" CHECK (
    ('critical' = ANY("twoPeople")) IS TRUE AND "twoPeople" <@ ARRAY['critical', 'high', 'medium', 'low', 'info']);

ALTER TABLE "ToleranceRequest"
  ADD COLUMN "motion" TEXT CONSTRAINT "ToleranceRequest_motion" CHECK ("motion" IN ('tolerate', 'downgrade', 'refute')),
  ADD COLUMN "severity" TEXT,
  ADD COLUMN "proposalId" TEXT,
  ADD CONSTRAINT "ToleranceRequest_downgrade" CHECK (("motion" IS NOT DISTINCT FROM 'downgrade') = ("severity" IS NOT NULL)),
  ADD CONSTRAINT "ToleranceRequest_proposal" CHECK (("motion" IS NOT DISTINCT FROM 'tolerate') = ("proposalId" IS NOT NULL));

ALTER TABLE "ToleranceDecision"
  ADD COLUMN "secondsId" TEXT REFERENCES "ToleranceDecision" ON DELETE RESTRICT ON UPDATE CASCADE,
  DROP CONSTRAINT "ToleranceDecision_kind",
  DROP CONSTRAINT "ToleranceDecision_answers_question",
  ADD CONSTRAINT "ToleranceDecision_kind" CHECK ("kind" IN ('proposed', 'granted', 'refused', 'revoked', 'lapsed')),
  ADD CONSTRAINT "ToleranceDecision_answers_question" CHECK (
    ("kind" IN ('proposed', 'granted', 'refused')) = ("questionId" IS NOT NULL)),
  ADD CONSTRAINT "ToleranceDecision_seconds" CHECK ("secondsId" IS NULL OR "kind" IN ('granted', 'refused')),
  ADD CONSTRAINT "ToleranceDecision_proposed_term" CHECK (
    "kind" <> 'proposed' OR (num_nulls("expiresOn", "expiresAt") = 0 AND "endsId" IS NULL));
CREATE UNIQUE INDEX "ToleranceDecision_secondsId_key" ON "ToleranceDecision" ("secondsId");

CREATE TABLE "CitedCode" (
  "findingId" TEXT PRIMARY KEY REFERENCES "Finding" ON DELETE RESTRICT ON UPDATE CASCADE,
  "pin" JSONB NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL
);
