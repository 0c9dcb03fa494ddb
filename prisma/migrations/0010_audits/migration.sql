CREATE TABLE "FeatureBranch" (
    "featureId" TEXT NOT NULL,
    "repositoryId" TEXT NOT NULL,
    "branch" TEXT,
    "base" TEXT,

    CONSTRAINT "FeatureBranch_pkey" PRIMARY KEY ("featureId","repositoryId")
);
ALTER TABLE "FeatureBranch" ADD CONSTRAINT "FeatureBranch_featureId_fkey" FOREIGN KEY ("featureId")
  REFERENCES "Feature"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "FeatureBranch" ADD CONSTRAINT "FeatureBranch_repositoryId_fkey" FOREIGN KEY ("repositoryId")
  REFERENCES "Repository"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TABLE "AuditSkill" (
    "projectId" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "AuditSkill_pkey" PRIMARY KEY ("projectId")
);
ALTER TABLE "AuditSkill" ADD CONSTRAINT "AuditSkill_projectId_fkey" FOREIGN KEY ("projectId")
  REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TABLE "Audit" (
    "id" TEXT NOT NULL,
    "featureId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "follows" INTEGER,
    "causeId" TEXT,
    "skill" JSONB NOT NULL,
    "snapshot" JSONB,
    "scope" JSONB NOT NULL,
    "earlierIds" TEXT[],
    "openedBy" JSONB NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "output" JSONB,
    "verdict" TEXT,
    "gaps" JSONB,
    "findingIds" TEXT[],
    "closedBy" JSONB,
    "closedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Audit_pkey" PRIMARY KEY ("id")
);
CREATE UNIQUE INDEX "Audit_featureId_number_key" ON "Audit"("featureId", "number");
ALTER TABLE "Audit" ADD CONSTRAINT "Audit_featureId_fkey" FOREIGN KEY ("featureId")
  REFERENCES "Feature"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER "result_stays" BEFORE UPDATE OR DELETE ON "Audit"
  FOR EACH ROW WHEN (OLD."closedAt" IS NOT NULL) EXECUTE FUNCTION refuse_change('an audit''s result is never edited');
