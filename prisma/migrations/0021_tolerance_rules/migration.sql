-- A decision is its signer's own answer, and what has been critical takes two people.

CREATE FUNCTION check_decision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW."questionId" IS NOT NULL AND NOT EXISTS (
    SELECT FROM "Answer"
    WHERE "questionId" = NEW."questionId" AND "byId" = NEW."decidedById" AND "byName" = NEW."decidedByName"
  ) THEN
    RAISE EXCEPTION 'a decision bears the name of the person who answered its question';
  END IF;
  IF NEW."secondsId" IS NOT NULL AND NOT EXISTS (
    SELECT FROM "ToleranceDecision" first
    WHERE first."id" = NEW."secondsId" AND first."kind" = 'proposed' AND first."findingId" = NEW."findingId"
      AND (first."decidedById" <> NEW."decidedById" OR NEW."selfChecked")
      AND (NEW."kind" = 'refused' OR NEW."expiresOn" <= first."expiresOn")
  ) THEN
    RAISE EXCEPTION 'a second person is someone else, and grants no more than was proposed';
  END IF;
  IF NEW."kind" = 'granted' AND NEW."secondsId" IS NULL AND NOT NEW."selfChecked"
    AND (SELECT "everCritical" FROM "Finding" WHERE "id" = NEW."findingId") THEN
    RAISE EXCEPTION 'a finding that has been critical needs a second person';
  END IF;
  IF NEW."endsId" IS NOT NULL AND NOT EXISTS (
    SELECT FROM "ToleranceDecision" WHERE "id" = NEW."endsId" AND "kind" = 'granted' AND "findingId" = NEW."findingId"
  ) THEN
    RAISE EXCEPTION 'only a tolerance of the same finding can be renewed or ended';
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER "decided_by_rule" AFTER INSERT ON "ToleranceDecision" FOR EACH ROW EXECUTE FUNCTION check_decision();

-- A finding stops blocking only by a grant that nothing has ended.

CREATE FUNCTION check_tolerated() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NOT EXISTS (
    SELECT FROM "ToleranceDecision" g
    WHERE g."findingId" = NEW."id" AND g."kind" = 'granted' AND g."expiresAt" = NEW."toleratedUntil"
      AND NOT EXISTS (SELECT FROM "ToleranceDecision" WHERE "endsId" = g."id")
  ) THEN
    RAISE EXCEPTION 'a finding is tolerated only by a decision';
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER "filed_untolerated" AFTER INSERT ON "Finding"
  FOR EACH ROW WHEN (NEW."toleratedUntil" IS NOT NULL) EXECUTE FUNCTION check_tolerated();
CREATE TRIGGER "tolerated_by_decision" AFTER UPDATE OF "toleratedUntil" ON "Finding"
  FOR EACH ROW WHEN (NEW."toleratedUntil" IS NOT NULL AND NEW."toleratedUntil" IS DISTINCT FROM OLD."toleratedUntil")
  EXECUTE FUNCTION check_tolerated();

CREATE TRIGGER "stays_ever_critical" BEFORE UPDATE OF "everCritical" ON "Finding"
  FOR EACH ROW WHEN (OLD."everCritical" AND NOT NEW."everCritical")
  EXECUTE FUNCTION refuse_change('a finding that has been critical stays marked');
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "ToleranceRequest"
  EXECUTE FUNCTION refuse_change('a request is withdrawn, never edited');
