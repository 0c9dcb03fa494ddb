CREATE TABLE "Contract" (
    "id" TEXT NOT NULL,
    "heistId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "terms" JSONB NOT NULL,
    "conclusions" JSONB NOT NULL,
    "hash" TEXT NOT NULL,
    "changes" JSONB NOT NULL,
    "runId" TEXT,
    "note" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "signedById" TEXT,
    "signedByName" TEXT,
    "signedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Contract_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "FeatureSigning" (
    "contractId" TEXT NOT NULL,
    "featureId" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "change" TEXT NOT NULL,

    CONSTRAINT "FeatureSigning_pkey" PRIMARY KEY ("contractId", "featureId")
);

CREATE INDEX "Contract_heistId_version_idx" ON "Contract"("heistId", "version");
CREATE INDEX "FeatureSigning_featureId_idx" ON "FeatureSigning"("featureId");

ALTER TABLE "Contract"
  ADD CONSTRAINT "Contract_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  ADD CONSTRAINT "Contract_signedById_fkey" FOREIGN KEY ("signedById") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  ADD CONSTRAINT "Contract_status" CHECK ("status" IN ('draft', 'discarded', 'signed')),
  ADD CONSTRAINT "Contract_signed_by_name" CHECK (
    num_nulls("signedById", "signedByName", "signedAt") = CASE "status" WHEN 'signed' THEN 0 ELSE 3 END);
ALTER TABLE "FeatureSigning"
  ADD CONSTRAINT "FeatureSigning_contractId_fkey" FOREIGN KEY ("contractId") REFERENCES "Contract"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  ADD CONSTRAINT "FeatureSigning_featureId_fkey" FOREIGN KEY ("featureId") REFERENCES "Feature"("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  ADD CONSTRAINT "FeatureSigning_change" CHECK ("change" IN ('added', 'changed', 'removed'));

CREATE UNIQUE INDEX "Contract_one_draft" ON "Contract" ("heistId") WHERE "status" = 'draft';
CREATE UNIQUE INDEX "Contract_signed_once" ON "Contract" ("heistId", "version") WHERE "status" = 'signed';

CREATE TRIGGER "signed_stays" BEFORE UPDATE OR DELETE ON "Contract"
  FOR EACH ROW WHEN (OLD."status" = 'signed') EXECUTE FUNCTION refuse_change('a signed contract is frozen');
CREATE TRIGGER "text_stays" BEFORE UPDATE OF "version", "terms", "conclusions", "hash" OR TRUNCATE ON "Contract"
  EXECUTE FUNCTION refuse_change('a contract''s text is frozen, and a change is a new row');
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "FeatureSigning"
  EXECUTE FUNCTION refuse_change('what a signature did to a feature stays');
