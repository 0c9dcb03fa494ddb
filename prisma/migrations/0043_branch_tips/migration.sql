CREATE TABLE "BranchTip" (
  "featureId" TEXT NOT NULL REFERENCES "Feature" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "repositoryId" TEXT NOT NULL REFERENCES "Repository" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "branch" TEXT NOT NULL,
  "commit" TEXT NOT NULL,
  "fork" JSONB,
  "at" TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY ("featureId", "repositoryId", "branch")
);

ALTER TABLE "CitedCode" ADD COLUMN "whereFound" BOOLEAN NOT NULL DEFAULT false,
  DROP CONSTRAINT "CitedCode_pkey",
  ADD PRIMARY KEY ("findingId", "whereFound");
