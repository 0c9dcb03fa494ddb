-- An errand is a run beside the heist's course. Several may be live, but only one in each slot.
ALTER TABLE "AgentRun" ADD COLUMN "featureId" TEXT,
  ADD COLUMN "slot" TEXT,
  ADD COLUMN "subject" JSONB,
  ADD COLUMN "sentBy" JSONB,
  ADD CONSTRAINT "AgentRun_errand" CHECK (num_nulls("slot", "subject", "sentBy") IN (0, 3)),
  ADD CONSTRAINT "AgentRun_featureId_fkey" FOREIGN KEY ("featureId") REFERENCES "Feature"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE INDEX "AgentRun_featureId_idx" ON "AgentRun"("featureId");
CREATE UNIQUE INDEX "AgentRun_one_in_slot" ON "AgentRun" ("role", "slot") WHERE "status" IN ('queued', 'running');
