-- The rules that the database keeps by itself, whatever code writes to it.

-- Codes

ALTER TABLE "User" ADD CONSTRAINT "User_email_lower" CHECK ("email" !~ '[A-Z]');
ALTER TABLE "Member" ADD CONSTRAINT "Member_roles" CHECK (
  cardinality("roles") > 0 AND "roles" <@ ARRAY['owner', 'engineer', 'auditor', 'viewer']);
ALTER TABLE "Token"
  ADD CONSTRAINT "Token_scope" CHECK ("scope" IN ('read', 'implement', 'check', 'seat')),
  ADD CONSTRAINT "Token_ownerless_checks" CHECK ("ownerId" IS NOT NULL OR "scope" = 'check');
ALTER TABLE "Heist"
  ADD CONSTRAINT "Heist_phase" CHECK ("phase" IN ('recon', 'grilling', 'sit-down', 'build', 'sweep')),
  ADD CONSTRAINT "Heist_status" CHECK ("status" IN ('active', 'tabled', 'abandoned', 'closed'));
ALTER TABLE "Phase"
  ADD CONSTRAINT "Phase_name" CHECK ("name" IN ('recon', 'grilling', 'sit-down', 'build', 'sweep')),
  ADD CONSTRAINT "Phase_status" CHECK ("status" IN ('pending', 'active', 'completed', 'skipped')),
  ADD CONSTRAINT "Phase_skipped_by_name" CHECK ("status" <> 'skipped' OR "skippedByName" IS NOT NULL);
ALTER TABLE "Feature" ADD CONSTRAINT "Feature_side" CHECK ("side" IN ('backend', 'frontend', 'both', 'tool'));

-- Questions

ALTER TABLE "Question"
  ADD CONSTRAINT "Question_audience" CHECK ("audience" IN ('don', 'auditors')),
  ADD CONSTRAINT "Question_status" CHECK ("status" IN ('queued', 'pending', 'answered', 'dropped', 'withdrawn')),
  ADD CONSTRAINT "Question_options" CHECK (
    "kind" <> 'agent' OR coalesce(jsonb_array_length("content" -> 'options'), 0) BETWEEN 2 AND 4);
CREATE UNIQUE INDEX "Question_one_pending" ON "Question" ("heistId", "audience") WHERE "status" = 'pending';
ALTER TABLE "Answer" ADD CONSTRAINT "Answer_not_silence" CHECK (
  "optionId" IS NOT NULL OR coalesce(btrim("text"), '') <> '' OR "unknown");

-- Runs

ALTER TABLE "AgentRun"
  ADD CONSTRAINT "AgentRun_status" CHECK ("status" IN ('queued', 'running', 'accepted', 'failed', 'cancelled')),
  ADD CONSTRAINT "AgentRun_accepted_output" CHECK (("status" = 'accepted') = ("output" IS NOT NULL)),
  ADD CONSTRAINT "AgentRun_in_grilling" CHECK (
    "role" NOT IN ('proposer', 'devils-advocate', 'synthesizer') OR "grillingId" IS NOT NULL);
CREATE UNIQUE INDEX "AgentRun_accepted_once" ON "AgentRun" ("grillingId", "role")
  WHERE "status" = 'accepted' AND "role" IN ('proposer', 'devils-advocate', 'synthesizer');
CREATE UNIQUE INDEX "AgentRun_one_live" ON "AgentRun" ("grillingId") WHERE "status" IN ('queued', 'running');
CREATE UNIQUE INDEX "Grilling_one_open" ON "Grilling" ("heistId") WHERE "outcome" IS NULL;

-- Findings and tolerances

ALTER TABLE "Finding"
  ADD CONSTRAINT "Finding_return_gate" CHECK ("returnGate" BETWEEN 1 AND 18),
  ADD CONSTRAINT "Finding_severity" CHECK ("severity" IN ('critical', 'high', 'medium', 'low', 'info')),
  ADD CONSTRAINT "Finding_ever_critical" CHECK ("severity" <> 'critical' OR "everCritical"),
  ADD CONSTRAINT "Finding_status" CHECK ("status" IN ('open', 'fix-claimed', 'resolved', 'refuted'));
ALTER TABLE "ToleranceDecision"
  ADD CONSTRAINT "ToleranceDecision_kind" CHECK ("kind" IN ('granted', 'refused', 'revoked', 'lapsed')),
  ADD CONSTRAINT "ToleranceDecision_reason" CHECK (btrim("reason") <> ''),
  ADD CONSTRAINT "ToleranceDecision_named" CHECK (
    "kind" = 'lapsed' OR num_nulls("decidedById", "decidedByName", "decidedByEmail") = 0),
  ADD CONSTRAINT "ToleranceDecision_answers_question" CHECK (
    ("kind" IN ('granted', 'refused')) = ("questionId" IS NOT NULL)),
  ADD CONSTRAINT "ToleranceDecision_ends_grant" CHECK ("kind" NOT IN ('revoked', 'lapsed') OR "endsId" IS NOT NULL),
  -- 366 days, the rest of the day of the decision, and a change of clocks.
  ADD CONSTRAINT "ToleranceDecision_expires" CHECK (
    "kind" <> 'granted' OR (num_nulls("expiresOn", "expiresAt") = 0
      AND "expiresAt" > "at" AND "expiresAt" - "at" <= interval '367 days 2 hours'));

-- What is never changed

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% on "%" is refused: %', TG_OP, TG_TABLE_NAME, TG_ARGV[0];
END $$;

CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "ToleranceDecision"
  EXECUTE FUNCTION refuse_change('a decision is never edited or deleted');
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "LedgerEntry"
  EXECUTE FUNCTION refuse_change('the ledger is only added to');
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "Answer"
  EXECUTE FUNCTION refuse_change('a revision is a new version');
CREATE TRIGGER "accepted_stays" BEFORE UPDATE OR DELETE ON "AgentRun"
  FOR EACH ROW WHEN (OLD."status" = 'accepted') EXECUTE FUNCTION refuse_change('an accepted output is never redone');
CREATE TRIGGER "evidence_frozen" BEFORE UPDATE OF "objective", "dossier", "constitution", "analogues" ON "Grilling"
  EXECUTE FUNCTION refuse_change('approval froze the evidence');

-- The board's counts. Rows are written in key order, so that two statements cannot deadlock on them.

CREATE FUNCTION add_to_tally(changes "BoardTally"[]) RETURNS void LANGUAGE sql AS $$
  INSERT INTO "BoardTally" AS tally ("projectId", "gate", "until", "count")
  SELECT "projectId", "gate", "until", sum("count") FROM unnest(changes)
  GROUP BY 1, 2, 3 HAVING sum("count") <> 0 ORDER BY 1, 2, 3
  ON CONFLICT ("projectId", "gate", "until") DO UPDATE SET "count" = tally."count" + excluded."count";
$$;

CREATE FUNCTION tally_findings() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  changes "BoardTally"[] := '{}';
BEGIN
  IF TG_OP <> 'INSERT' THEN
    changes := changes || ARRAY(
      SELECT ROW("projectId", "returnGate", coalesce("toleratedUntil", 'epoch'), -count(*))::"BoardTally"
      FROM old_rows WHERE "status" IN ('open', 'fix-claimed') GROUP BY "projectId", "returnGate", "toleratedUntil");
  END IF;
  IF TG_OP <> 'DELETE' THEN
    changes := changes || ARRAY(
      SELECT ROW("projectId", "returnGate", coalesce("toleratedUntil", 'epoch'), count(*))::"BoardTally"
      FROM new_rows WHERE "status" IN ('open', 'fix-claimed') GROUP BY "projectId", "returnGate", "toleratedUntil");
  END IF;
  PERFORM add_to_tally(changes);
  RETURN NULL;
END $$;

CREATE TRIGGER "tally_insert" AFTER INSERT ON "Finding"
  REFERENCING NEW TABLE AS new_rows EXECUTE FUNCTION tally_findings();
CREATE TRIGGER "tally_update" AFTER UPDATE ON "Finding"
  REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows EXECUTE FUNCTION tally_findings();
CREATE TRIGGER "tally_delete" AFTER DELETE ON "Finding"
  REFERENCING OLD TABLE AS old_rows EXECUTE FUNCTION tally_findings();
