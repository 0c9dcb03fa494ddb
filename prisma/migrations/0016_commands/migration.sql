CREATE TABLE "CommandSettings" (
  "projectId" TEXT PRIMARY KEY REFERENCES "Project" ON DELETE RESTRICT ON UPDATE CASCADE,
  "config" JSONB NOT NULL
);

CREATE TABLE "CommandTrial" (
  "projectId" TEXT NOT NULL REFERENCES "CommandSettings" ON DELETE RESTRICT ON UPDATE CASCADE,
  "repository" TEXT NOT NULL,
  "id" TEXT NOT NULL,
  "output" TEXT NOT NULL,
  "result" JSONB,
  "stopping" BOOLEAN NOT NULL,
  "startedAt" TIMESTAMPTZ(3) NOT NULL,
  "heardAt" TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY ("projectId", "repository")
);
