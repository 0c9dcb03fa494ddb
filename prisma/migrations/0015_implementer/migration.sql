ALTER TABLE "Project" ADD COLUMN "implementerReturns" INTEGER NOT NULL DEFAULT 3,
  ADD CONSTRAINT "Project_implementerReturns" CHECK ("implementerReturns" BETWEEN 1 AND 20);

CREATE TABLE "Implementation" (
    "runId" TEXT NOT NULL,
    "featureId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "gate" INTEGER NOT NULL,
    "findingId" TEXT,
    "note" TEXT,
    "subject" TEXT NOT NULL,
    "sentBy" JSONB NOT NULL,
    "sentAt" TIMESTAMPTZ(3) NOT NULL,
    "outcome" TEXT,
    "summary" TEXT,
    "obstacle" JSONB,
    "endedAt" TIMESTAMPTZ(3),
    "discardedBy" JSONB,
    "discardedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Implementation_pkey" PRIMARY KEY ("runId"),
    CONSTRAINT "Implementation_gate" CHECK ("gate" BETWEEN 3 AND 18),
    CONSTRAINT "Implementation_outcome" CHECK ("outcome" IN ('submitted', 'empty', 'unfinished', 'too-late')),
    CONSTRAINT "Implementation_ended" CHECK (num_nulls("outcome", "summary", "endedAt") IN (0, 3))
);
CREATE UNIQUE INDEX "Implementation_featureId_number_key" ON "Implementation"("featureId", "number");
ALTER TABLE "Implementation" ADD CONSTRAINT "Implementation_runId_fkey" FOREIGN KEY ("runId")
  REFERENCES "AgentRun"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Implementation" ADD CONSTRAINT "Implementation_featureId_fkey" FOREIGN KEY ("featureId")
  REFERENCES "Feature"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Implementation" ADD CONSTRAINT "Implementation_findingId_fkey" FOREIGN KEY ("findingId")
  REFERENCES "Finding"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TABLE "Patch" (
    "runId" TEXT NOT NULL,
    "repositoryId" TEXT NOT NULL,
    "files" JSONB NOT NULL,
    "pack" BYTEA NOT NULL,
    "commit" TEXT NOT NULL,
    "fit" TEXT NOT NULL DEFAULT 'waiting',

    CONSTRAINT "Patch_pkey" PRIMARY KEY ("runId","repositoryId"),
    CONSTRAINT "Patch_fit" CHECK ("fit" IN ('waiting', 'taken', 'overtaken'))
);
ALTER TABLE "Patch" ADD CONSTRAINT "Patch_runId_fkey" FOREIGN KEY ("runId")
  REFERENCES "Implementation"("runId") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Patch" ADD CONSTRAINT "Patch_repositoryId_fkey" FOREIGN KEY ("repositoryId")
  REFERENCES "Repository"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TABLE "ImplementerLeave" (
    "featureId" TEXT NOT NULL,
    "gate" INTEGER NOT NULL,
    "after" INTEGER NOT NULL,

    CONSTRAINT "ImplementerLeave_pkey" PRIMARY KEY ("featureId","gate")
);
ALTER TABLE "ImplementerLeave" ADD CONSTRAINT "ImplementerLeave_featureId_fkey" FOREIGN KEY ("featureId")
  REFERENCES "Feature"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
