CREATE TABLE "Import" (
  "id" TEXT PRIMARY KEY,
  "projectId" TEXT NOT NULL REFERENCES "Project" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "source" TEXT,
  "report" JSONB NOT NULL,
  "by" JSONB NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  CONSTRAINT "Import_in_person" CHECK (coalesce("by" ->> 'kind', '') = 'person')
);
CREATE INDEX "Import_projectId_idx" ON "Import" ("projectId");

CREATE TABLE "ImportedFile" (
  "position" SERIAL PRIMARY KEY,
  "importId" TEXT NOT NULL REFERENCES "Import" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "path" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "heist" TEXT NOT NULL,
  "folder" TEXT NOT NULL,
  "feature" TEXT,
  "digest" TEXT NOT NULL,
  "text" TEXT NOT NULL
);
CREATE INDEX "ImportedFile_importId_idx" ON "ImportedFile" ("importId");

CREATE TABLE "ImportedItem" (
  "projectId" TEXT NOT NULL REFERENCES "Project" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "key" TEXT NOT NULL,
  "rowId" TEXT NOT NULL,
  PRIMARY KEY ("projectId", "key")
);

CREATE TABLE "ImportOffer" (
  "projectId" TEXT NOT NULL REFERENCES "Project" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "senderId" TEXT NOT NULL,
  "id" TEXT NOT NULL,
  "files" JSONB NOT NULL,
  "by" JSONB NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY ("projectId", "senderId")
);

CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "Import"
  EXECUTE FUNCTION refuse_change('an import is kept as it was');
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "ImportedFile"
  EXECUTE FUNCTION refuse_change('an import is kept as it was');

-- An import may take back its own pass, which needs no finding.
ALTER TABLE "GateRecord" ADD COLUMN "imported" BOOLEAN NOT NULL DEFAULT false,
  DROP CONSTRAINT "GateRecord_has_finding",
  ADD CONSTRAINT "GateRecord_has_finding" CHECK (
    "kind" NOT IN ('not-met', 'reopened') OR "findingId" IS NOT NULL OR "imported"),
  ADD CONSTRAINT "GateRecord_imported_in_person" CHECK (
    NOT "imported" OR ("kind" NOT IN ('signed', 'reopened') AND coalesce("by" ->> 'kind', '') = 'person'));

CREATE FUNCTION refuse_import_over_records() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM "GateRecord" WHERE "featureId" = NEW."featureId" AND NOT "imported") THEN
    RAISE EXCEPTION 'an import never changes gates at which Sekisho has recorded something';
  END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER "import_changes_nothing" BEFORE INSERT ON "GateRecord" FOR EACH ROW
  WHEN (NEW."imported") EXECUTE FUNCTION refuse_import_over_records();
