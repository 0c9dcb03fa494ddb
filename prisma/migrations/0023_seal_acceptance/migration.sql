-- A report's key has three columns.
CREATE OR REPLACE FUNCTION note_for_seal() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  written jsonb := to_jsonb(NEW);
BEGIN
  INSERT INTO "RowToSeal" VALUES (txid_current(), TG_TABLE_NAME,
    concat_ws('/', written ->> TG_ARGV[0], written ->> TG_ARGV[1], written ->> TG_ARGV[2]))
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;

CREATE TRIGGER "sealed" AFTER INSERT OR UPDATE ON "AcceptanceRun" FOR EACH ROW WHEN (NEW."verdict" IS NOT NULL)
  EXECUTE FUNCTION note_for_seal('id');
CREATE TRIGGER "sealed" AFTER INSERT OR UPDATE ON "AcceptanceStep" FOR EACH ROW WHEN (NEW."endedAt" IS NOT NULL)
  EXECUTE FUNCTION note_for_seal('runId', 'name');
CREATE TRIGGER "sealed" AFTER INSERT ON "AcceptanceReport" FOR EACH ROW
  EXECUTE FUNCTION note_for_seal('runId', 'step', 'repository');

INSERT INTO "RowToSeal"
SELECT 0, 'AcceptanceRun', "id" FROM "AcceptanceRun" WHERE "verdict" IS NOT NULL
UNION ALL SELECT 0, 'AcceptanceStep', concat_ws('/', "runId", "name") FROM "AcceptanceStep" WHERE "endedAt" IS NOT NULL
UNION ALL SELECT 0, 'AcceptanceReport', concat_ws('/', "runId", "step", "repository") FROM "AcceptanceReport";
