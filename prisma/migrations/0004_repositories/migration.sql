CREATE TABLE "AllowedPlace" (
  "id" TEXT PRIMARY KEY,
  "place" TEXT NOT NULL,
  "allowedByName" TEXT NOT NULL,
  "createdAt" TIMESTAMPTZ(3) NOT NULL
);
CREATE UNIQUE INDEX "AllowedPlace_place_key" ON "AllowedPlace" ("place");

CREATE TABLE "Repository" (
  "id" TEXT PRIMARY KEY,
  "projectId" TEXT NOT NULL REFERENCES "Project" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "name" TEXT NOT NULL,
  "location" TEXT NOT NULL,
  "branch" TEXT NOT NULL,
  "credential" TEXT,
  "commit" TEXT NOT NULL,
  "fault" JSONB,
  "checkedAt" TIMESTAMPTZ(3) NOT NULL,
  "detachedAt" TIMESTAMPTZ(3),
  CONSTRAINT "Repository_detached_forgets" CHECK ("detachedAt" IS NULL OR "credential" IS NULL)
);
CREATE INDEX "Repository_projectId_idx" ON "Repository" ("projectId");
CREATE UNIQUE INDEX "Repository_one_name" ON "Repository" ("projectId", "name") WHERE "detachedAt" IS NULL;

ALTER TABLE "Grilling" ADD COLUMN "snapshot" JSONB;
ALTER TABLE "AgentRun" ADD COLUMN "snapshot" JSONB;
CREATE TRIGGER "snapshot_fixed" BEFORE UPDATE OF "snapshot" ON "Grilling"
  FOR EACH ROW WHEN (OLD."snapshot" IS NOT NULL) EXECUTE FUNCTION refuse_change('a snapshot is fixed once');
