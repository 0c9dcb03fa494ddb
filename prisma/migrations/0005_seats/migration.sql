-- Models, who fills each seat, and the claims of people and outside agents.

CREATE TABLE "Model" (
    "id" TEXT NOT NULL,
    "provider" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "baseUrl" TEXT,
    "sealedKey" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "removedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Model_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Model_removed_keeps_no_key" CHECK ("removedAt" IS NULL OR "sealedKey" IS NULL)
);

CREATE TABLE "DefaultSeat" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "kind" TEXT NOT NULL,
    "modelId" TEXT,

    CONSTRAINT "DefaultSeat_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "DefaultSeat_only_one" CHECK ("id" = 1),
    CONSTRAINT "DefaultSeat_kind" CHECK (
      "kind" IN ('model', 'agent', 'checklist') AND ("kind" = 'model') = ("modelId" IS NOT NULL))
);

CREATE TABLE "Seat" (
    "projectId" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "modelId" TEXT,
    "personId" TEXT,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("projectId", "role"),
    CONSTRAINT "Seat_kind" CHECK (
      "kind" IN ('model', 'person', 'agent', 'checklist')
      AND ("kind" = 'model') = ("modelId" IS NOT NULL) AND ("kind" = 'person') = ("personId" IS NOT NULL))
);

CREATE TABLE "SeatClaim" (
    "id" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "tokenId" TEXT,
    "name" TEXT NOT NULL,
    "promptHash" TEXT,
    "toolCalls" JSONB NOT NULL DEFAULT '[]',
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),
    "releasedAt" TIMESTAMPTZ(3),

    CONSTRAINT "SeatClaim_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "SeatClaim_token_expires" CHECK (("tokenId" IS NULL) = ("expiresAt" IS NULL))
);

ALTER TABLE "AgentRun" ADD COLUMN "holder" TEXT;
ALTER TABLE "RunAttempt" ADD COLUMN "claimId" TEXT;

CREATE INDEX "SeatClaim_runId_idx" ON "SeatClaim"("runId");
CREATE UNIQUE INDEX "SeatClaim_one_holder" ON "SeatClaim" ("runId") WHERE "releasedAt" IS NULL;
CREATE INDEX "AgentRun_waiting" ON "AgentRun" ("heistId")
  WHERE "status" IN ('queued', 'running') AND "seat" IN ('person', 'agent');

ALTER TABLE "DefaultSeat" ADD CONSTRAINT "DefaultSeat_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "Model"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_modelId_fkey" FOREIGN KEY ("modelId") REFERENCES "Model"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_personId_fkey" FOREIGN KEY ("personId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "SeatClaim" ADD CONSTRAINT "SeatClaim_runId_fkey" FOREIGN KEY ("runId") REFERENCES "AgentRun"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "SeatClaim" ADD CONSTRAINT "SeatClaim_personId_fkey" FOREIGN KEY ("personId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "SeatClaim" ADD CONSTRAINT "SeatClaim_tokenId_fkey" FOREIGN KEY ("tokenId") REFERENCES "Token"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "RunAttempt" ADD CONSTRAINT "RunAttempt_claimId_fkey" FOREIGN KEY ("claimId") REFERENCES "SeatClaim"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
