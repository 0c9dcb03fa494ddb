-- Moving a finding does not free the writers of the feature that it left, whatever code moves it.

CREATE TABLE "FormerReturn" (
  "findingId" TEXT NOT NULL REFERENCES "Finding" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "featureId" TEXT NOT NULL REFERENCES "Feature" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  PRIMARY KEY ("findingId", "featureId")
);
CREATE INDEX "FormerReturn_featureId_idx" ON "FormerReturn" ("featureId");
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "FormerReturn"
  EXECUTE FUNCTION refuse_change('where a finding has returned to is only added to');

CREATE FUNCTION note_former_return() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "FormerReturn" VALUES (OLD."id", OLD."returnFeatureId") ON CONFLICT DO NOTHING;
  RETURN NULL;
END $$;
CREATE TRIGGER "notes_former_return" AFTER UPDATE OF "returnFeatureId" ON "Finding" FOR EACH ROW
  WHEN (NEW."returnFeatureId" <> OLD."returnFeatureId") EXECUTE FUNCTION note_former_return();

INSERT INTO "FormerReturn"
SELECT DISTINCT f."id", former."id" FROM "LedgerEntry" l JOIN "Finding" f ON f."id" = l."subjectId"
JOIN "Feature" former ON former."projectId" = f."projectId" AND former."slug" = l."data" #>> '{from,returnTo,feature}'
WHERE l."kind" = 'finding.amended' AND former."id" <> f."returnFeatureId";

-- Who gave a base by hand, since it stands only while they write nothing in the feature.

ALTER TABLE "FeatureBranch" ADD COLUMN "baseBy" JSONB;
UPDATE "FeatureBranch" b SET "baseBy" = (
  SELECT l."by" FROM "LedgerEntry" l
  WHERE l."subjectId" = b."featureId" AND l."kind" = 'feature.branch-set' AND l."data" ->> 'base' = b."base"
  ORDER BY l."sequence" DESC LIMIT 1
) WHERE b."base" IS NOT NULL;
