CREATE TRIGGER "sealed" AFTER INSERT ON "ScanChange" FOR EACH ROW
  EXECUTE FUNCTION note_for_seal('findingId', 'scanId', 'kind');
CREATE TRIGGER "sealed" AFTER INSERT ON "ToleranceRequest" FOR EACH ROW EXECUTE FUNCTION note_for_seal('questionId');

-- A question's words are sealed once, with its first answer.
CREATE FUNCTION note_question_for_seal() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "RowToSeal" SELECT txid_current(), 'Question', NEW."questionId"
  WHERE NOT EXISTS (SELECT FROM "SealedRow" WHERE "table" = 'Question' AND "rowId" = NEW."questionId")
    AND NOT EXISTS (SELECT FROM "RowToSeal" WHERE "transaction" = 0 AND "table" = 'Question' AND "rowId" = NEW."questionId")
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;
CREATE TRIGGER "seals_question" AFTER INSERT ON "Answer" FOR EACH ROW EXECUTE FUNCTION note_question_for_seal();

INSERT INTO "RowToSeal"
SELECT 0, 'ScanChange', concat_ws('/', "findingId", "scanId", "kind") FROM "ScanChange"
UNION ALL SELECT 0, 'ToleranceRequest', "questionId" FROM "ToleranceRequest"
UNION ALL SELECT DISTINCT 0, 'Question', "questionId" FROM "Answer";
