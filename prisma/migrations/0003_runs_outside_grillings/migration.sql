ALTER TABLE "Heist" ADD COLUMN "stalledRunId" TEXT, ADD COLUMN "due" JSONB;
UPDATE "Heist" SET "stalledRunId" = "Grilling"."stalledRunId"
  FROM "Grilling" WHERE "Grilling"."heistId" = "Heist"."id" AND "Grilling"."stalledRunId" IS NOT NULL;
ALTER TABLE "Grilling" DROP COLUMN "stalledRunId";

ALTER TABLE "AgentRun" ADD COLUMN "questionId" TEXT,
  ADD CONSTRAINT "AgentRun_explains" CHECK (("role" = 'explainer') = ("questionId" IS NOT NULL));
DROP INDEX "AgentRun_one_live";
CREATE UNIQUE INDEX "AgentRun_one_live" ON "AgentRun" ("heistId") WHERE "status" IN ('queued', 'running')
  AND "role" IN ('scout', 'orchestrator', 'proposer', 'devils-advocate', 'synthesizer', 'drafter', 'explainer');
