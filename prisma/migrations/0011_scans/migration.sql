-- Assignees and comments

ALTER TABLE "Finding" ADD COLUMN "assigneeId" TEXT REFERENCES "User" ON DELETE RESTRICT ON UPDATE CASCADE;
CREATE INDEX "Finding_assigneeId_idx" ON "Finding" ("assigneeId");

CREATE TABLE "FindingComment" (
  "id" TEXT PRIMARY KEY,
  "findingId" TEXT NOT NULL REFERENCES "Finding" ON DELETE RESTRICT ON UPDATE CASCADE,
  "by" JSONB NOT NULL,
  "text" TEXT NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL
);
CREATE INDEX "FindingComment_findingId_idx" ON "FindingComment" ("findingId");

-- Scans

CREATE TABLE "PathRule" (
  "projectId" TEXT NOT NULL,
  "position" INTEGER NOT NULL,
  "pattern" TEXT NOT NULL,
  "featureId" TEXT NOT NULL REFERENCES "Feature" ON DELETE RESTRICT ON UPDATE CASCADE,
  PRIMARY KEY ("projectId", "position")
);

CREATE TABLE "ScanFile" (
  "digest" TEXT PRIMARY KEY,
  "gzip" BYTEA NOT NULL
);

CREATE TABLE "Scan" (
  "id" TEXT PRIMARY KEY,
  "featureId" TEXT NOT NULL REFERENCES "Feature" ON DELETE RESTRICT ON UPDATE CASCADE,
  "source" TEXT NOT NULL,
  "branch" TEXT,
  "commit" TEXT,
  "scope" TEXT NOT NULL CONSTRAINT "Scan_scope" CHECK ("scope" IN ('full', 'diff')),
  "complete" BOOLEAN NOT NULL,
  "digest" TEXT NOT NULL REFERENCES "ScanFile" ON DELETE RESTRICT ON UPDATE CASCADE,
  "by" JSONB NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL
);
CREATE INDEX "Scan_featureId_at_idx" ON "Scan" ("featureId", "at");

CREATE TABLE "Sighting" (
  "findingId" TEXT PRIMARY KEY REFERENCES "Finding" ON DELETE RESTRICT ON UPDATE CASCADE,
  "scanId" TEXT NOT NULL REFERENCES "Scan" ON DELETE RESTRICT ON UPDATE CASCADE,
  "featureId" TEXT NOT NULL,
  "source" TEXT NOT NULL,
  "branch" TEXT,
  "rule" TEXT NOT NULL,
  "message" TEXT NOT NULL,
  "snippet" TEXT NOT NULL,
  "context" TEXT NOT NULL,
  "severity" TEXT NOT NULL,
  "suppressed" BOOLEAN NOT NULL
);
CREATE INDEX "Sighting_featureId_source_idx" ON "Sighting" ("featureId", "source");

CREATE TABLE "ScanChange" (
  "findingId" TEXT NOT NULL REFERENCES "Finding" ON DELETE RESTRICT ON UPDATE CASCADE,
  "scanId" TEXT NOT NULL REFERENCES "Scan" ON DELETE RESTRICT ON UPDATE CASCADE,
  "kind" TEXT NOT NULL,
  "data" JSONB NOT NULL,
  PRIMARY KEY ("findingId", "scanId", "kind")
);

CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "Scan"
  EXECUTE FUNCTION refuse_change('a scan is never edited or deleted');
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "ScanChange"
  EXECUTE FUNCTION refuse_change('history is only added to');
