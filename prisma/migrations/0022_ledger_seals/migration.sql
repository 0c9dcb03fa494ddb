ALTER TABLE "LedgerEntry" ADD COLUMN "seal" TEXT;
CREATE UNIQUE INDEX "LedgerEntry_seal_key" ON "LedgerEntry" ("seal");

CREATE TABLE "SealedRow" (
  "seal" TEXT NOT NULL,
  "position" INTEGER NOT NULL,
  "table" TEXT NOT NULL,
  "rowId" TEXT NOT NULL,
  "columns" TEXT NOT NULL,
  "digest" TEXT NOT NULL,
  CONSTRAINT "SealedRow_pkey" PRIMARY KEY ("seal", "position")
);
CREATE UNIQUE INDEX "SealedRow_table_rowId_key" ON "SealedRow" ("table", "rowId");
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "SealedRow"
  EXECUTE FUNCTION refuse_change('a seal is never edited or deleted');

CREATE TABLE "RowToSeal" (
  "transaction" BIGINT NOT NULL,
  "table" TEXT NOT NULL,
  "rowId" TEXT NOT NULL,
  CONSTRAINT "RowToSeal_pkey" PRIMARY KEY ("transaction", "table", "rowId")
);

-- Notes a row that will never change again, whatever code wrote it. The arguments are its key's one or two columns.
CREATE FUNCTION note_for_seal() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  written jsonb := to_jsonb(NEW);
BEGIN
  INSERT INTO "RowToSeal"
  VALUES (txid_current(), TG_TABLE_NAME, concat_ws('/', written ->> TG_ARGV[0], written ->> TG_ARGV[1]))
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE TRIGGER "sealed" AFTER INSERT ON "ToleranceDecision" FOR EACH ROW EXECUTE FUNCTION note_for_seal('id');
CREATE TRIGGER "sealed" AFTER INSERT ON "GateRecord" FOR EACH ROW EXECUTE FUNCTION note_for_seal('id');
CREATE TRIGGER "sealed" AFTER INSERT ON "Scan" FOR EACH ROW EXECUTE FUNCTION note_for_seal('id');
CREATE TRIGGER "sealed" AFTER INSERT ON "Answer" FOR EACH ROW EXECUTE FUNCTION note_for_seal('questionId', 'version');
CREATE TRIGGER "sealed" AFTER INSERT ON "FeatureSigning" FOR EACH ROW
  EXECUTE FUNCTION note_for_seal('contractId', 'featureId');
CREATE TRIGGER "sealed" AFTER INSERT OR UPDATE ON "Contract" FOR EACH ROW WHEN (NEW."status" = 'signed')
  EXECUTE FUNCTION note_for_seal('id');
CREATE TRIGGER "sealed" AFTER INSERT OR UPDATE ON "Audit" FOR EACH ROW WHEN (NEW."closedAt" IS NOT NULL)
  EXECUTE FUNCTION note_for_seal('id');

-- Rows from before this migration are noted under transaction 0, and the launcher seals them as they stand.
INSERT INTO "RowToSeal"
SELECT 0, 'ToleranceDecision', "id" FROM "ToleranceDecision"
UNION ALL SELECT 0, 'GateRecord', "id" FROM "GateRecord"
UNION ALL SELECT 0, 'Scan', "id" FROM "Scan"
UNION ALL SELECT 0, 'Answer', "questionId" || '/' || "version" FROM "Answer"
UNION ALL SELECT 0, 'FeatureSigning', "contractId" || '/' || "featureId" FROM "FeatureSigning"
UNION ALL SELECT 0, 'Contract', "id" FROM "Contract" WHERE "status" = 'signed'
UNION ALL SELECT 0, 'Audit', "id" FROM "Audit" WHERE "closedAt" IS NOT NULL;
