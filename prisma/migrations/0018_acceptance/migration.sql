CREATE TABLE "AcceptanceRun" (
  "id" TEXT PRIMARY KEY,
  "heistId" TEXT NOT NULL REFERENCES "Heist" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "featureId" TEXT REFERENCES "Feature" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "number" INTEGER NOT NULL,
  "live" BOOLEAN NOT NULL,
  "plan" JSONB NOT NULL,
  "features" JSONB NOT NULL,
  "skills" JSONB NOT NULL,
  "snapshot" JSONB,
  "surface" JSONB NOT NULL,
  "baselineUndecided" INTEGER NOT NULL,
  "askedBy" JSONB NOT NULL,
  "startedAt" TIMESTAMPTZ(3) NOT NULL,
  "verdict" TEXT,
  "cutShort" TEXT,
  "endedAt" TIMESTAMPTZ(3),
  CONSTRAINT "AcceptanceRun_verdict" CHECK ("verdict" IN ('passed', 'failed', 'lacked-environment', 'incomplete')),
  CONSTRAINT "AcceptanceRun_ended" CHECK (("verdict" IS NULL) = ("endedAt" IS NULL)),
  CONSTRAINT "AcceptanceRun_cut_short" CHECK (
    "cutShort" IS NULL OR ("cutShort" IN ('cancelled', 'outdated') AND "verdict" <> 'passed')),
  CONSTRAINT "AcceptanceRun_sweep_is_live" CHECK ("featureId" IS NOT NULL OR ("live" AND "plan" ? 'ux')),
  CONSTRAINT "AcceptanceRun_required_steps" CHECK (
    "plan" ?& ARRAY['suites', 'scenarios', 'review'] AND "live" = ("plan" ? 'environment'))
);
CREATE UNIQUE INDEX "AcceptanceRun_heistId_number_key" ON "AcceptanceRun" ("heistId", "number");
CREATE INDEX "AcceptanceRun_featureId_idx" ON "AcceptanceRun" ("featureId");
CREATE UNIQUE INDEX "AcceptanceRun_one_open" ON "AcceptanceRun" (coalesce("featureId", "heistId"))
  WHERE "verdict" IS NULL;

CREATE TABLE "AcceptanceStep" (
  "runId" TEXT NOT NULL REFERENCES "AcceptanceRun" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "name" TEXT NOT NULL,
  "mode" TEXT NOT NULL,
  "status" TEXT NOT NULL,
  "jobId" TEXT,
  "by" JSONB,
  "selfChecked" BOOLEAN NOT NULL DEFAULT false,
  "result" JSONB NOT NULL,
  "findingIds" TEXT[],
  "startedAt" TIMESTAMPTZ(3) NOT NULL,
  "endedAt" TIMESTAMPTZ(3),
  PRIMARY KEY ("runId", "name"),
  CONSTRAINT "AcceptanceStep_mode" CHECK ("mode" IN ('here', 'reported', 'attested')),
  CONSTRAINT "AcceptanceStep_status" CHECK ("status" IN ('running', 'passed', 'failed', 'lacked', 'incomplete')),
  CONSTRAINT "AcceptanceStep_ended" CHECK (("status" = 'running') = ("endedAt" IS NULL)),
  CONSTRAINT "AcceptanceStep_named" CHECK (
    "mode" = 'here' OR coalesce("by" ->> 'kind', '') = CASE "mode" WHEN 'attested' THEN 'person' ELSE 'token' END)
);

CREATE TABLE "AcceptanceReport" (
  "runId" TEXT NOT NULL REFERENCES "AcceptanceRun" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "step" TEXT NOT NULL,
  "repository" TEXT NOT NULL,
  "result" JSONB NOT NULL,
  "digest" TEXT NOT NULL,
  "by" JSONB NOT NULL,
  "at" TIMESTAMPTZ(3) NOT NULL,
  PRIMARY KEY ("runId", "step", "repository")
);

CREATE TABLE "AcceptanceOutput" (
  "runId" TEXT NOT NULL REFERENCES "AcceptanceRun" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "position" SERIAL NOT NULL,
  "text" TEXT NOT NULL,
  PRIMARY KEY ("runId", "position")
);

CREATE TABLE "Capture" (
  "runId" TEXT NOT NULL REFERENCES "AcceptanceRun" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
  "step" TEXT NOT NULL,
  "number" INTEGER NOT NULL,
  "png" BYTEA NOT NULL,
  "facts" JSONB NOT NULL,
  "findingIds" TEXT[],
  PRIMARY KEY ("runId", "number")
);
CREATE INDEX "Capture_findingIds_idx" ON "Capture" USING GIN ("findingIds");

CREATE TRIGGER "never_deleted" BEFORE DELETE OR TRUNCATE ON "AcceptanceRun"
  EXECUTE FUNCTION refuse_change('an acceptance record is only added to');
CREATE TRIGGER "only_its_ending" BEFORE UPDATE ON "AcceptanceRun" FOR EACH ROW
  WHEN (OLD."verdict" IS NOT NULL
    OR to_jsonb(OLD) - '{verdict,cutShort,endedAt}'::text[] <> to_jsonb(NEW) - '{verdict,cutShort,endedAt}'::text[])
  EXECUTE FUNCTION refuse_change('an acceptance record is only added to');
CREATE TRIGGER "never_deleted" BEFORE DELETE OR TRUNCATE ON "AcceptanceStep"
  EXECUTE FUNCTION refuse_change('an acceptance record is only added to');
CREATE TRIGGER "result_stays" BEFORE UPDATE ON "AcceptanceStep" FOR EACH ROW WHEN (OLD."endedAt" IS NOT NULL)
  EXECUTE FUNCTION refuse_change('an acceptance record is only added to');
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "AcceptanceReport"
  EXECUTE FUNCTION refuse_change('an acceptance record is only added to');
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "AcceptanceOutput"
  EXECUTE FUNCTION refuse_change('an acceptance record is only added to');
CREATE TRIGGER "only_added_to" BEFORE UPDATE OR DELETE OR TRUNCATE ON "Capture"
  EXECUTE FUNCTION refuse_change('an acceptance record is only added to');

-- No code can write "passed" over a step that did not pass in the way that was chosen for it.
CREATE FUNCTION require_passed_steps() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (
    SELECT "key", "value" FROM jsonb_each_text(NEW."plan")
    EXCEPT SELECT "name", "mode" FROM "AcceptanceStep" WHERE "runId" = NEW."id" AND "status" = 'passed'
  ) THEN
    RAISE EXCEPTION 'an acceptance run passes only if every step of its plan passed';
  END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER "pass_is_earned" BEFORE INSERT OR UPDATE ON "AcceptanceRun" FOR EACH ROW
  WHEN (NEW."verdict" = 'passed') EXECUTE FUNCTION require_passed_steps();
