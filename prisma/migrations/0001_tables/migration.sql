CREATE SCHEMA IF NOT EXISTS "public";

CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "admin" BOOLEAN NOT NULL DEFAULT false,
    "language" TEXT,
    "sessionEpoch" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "disabledAt" TIMESTAMPTZ(3),

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "SetupLink" (
    "tokenHash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SetupLink_pkey" PRIMARY KEY ("tokenHash")
);

CREATE TABLE "SignInAttempt" (
    "id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignInAttempt_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Project" (
    "id" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "workingAlone" BOOLEAN NOT NULL DEFAULT false,
    "constitution" TEXT NOT NULL DEFAULT '',
    "sample" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Member" (
    "projectId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "roles" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("projectId","userId")
);

CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "roles" TEXT[],
    "language" TEXT NOT NULL,
    "email" TEXT,
    "heistId" TEXT,
    "invitedById" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "usedAt" TIMESTAMPTZ(3),
    "revokedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Token" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "ownerId" TEXT,
    "name" TEXT NOT NULL,
    "scope" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "revokedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Token_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Heist" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "objective" TEXT NOT NULL,
    "dossier" TEXT,
    "analogues" TEXT[],
    "phase" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "donId" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Heist_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Phase" (
    "heistId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),
    "skippedByName" TEXT,

    CONSTRAINT "Phase_pkey" PRIMARY KEY ("heistId","name")
);

CREATE TABLE "Grilling" (
    "id" TEXT NOT NULL,
    "heistId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "objective" TEXT NOT NULL,
    "dossier" TEXT NOT NULL,
    "constitution" TEXT NOT NULL,
    "analogues" TEXT[],
    "earlierObjections" TEXT[],
    "language" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "outcome" TEXT,
    "revision" INTEGER NOT NULL,
    "judgementDue" BOOLEAN NOT NULL,
    "settledByDon" BOOLEAN NOT NULL,
    "stalledRunId" TEXT,
    "verdict" JSONB,
    "conclusions" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Grilling_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Question" (
    "id" TEXT NOT NULL,
    "heistId" TEXT NOT NULL,
    "grillingId" TEXT,
    "audience" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "rank" INTEGER NOT NULL DEFAULT 0,
    "step" TEXT,
    "number" INTEGER,
    "content" JSONB,
    "runId" TEXT,
    "addedAt" INTEGER,
    "droppedAt" INTEGER,
    "reason" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Question_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Answer" (
    "questionId" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "optionId" TEXT,
    "text" TEXT,
    "unknown" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "byId" TEXT NOT NULL,
    "byName" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Answer_pkey" PRIMARY KEY ("questionId","version")
);

CREATE TABLE "AgentRun" (
    "id" TEXT NOT NULL,
    "heistId" TEXT NOT NULL,
    "grillingId" TEXT,
    "role" TEXT NOT NULL,
    "task" TEXT,
    "status" TEXT NOT NULL,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "seat" TEXT,
    "model" TEXT,
    "output" JSONB,
    "failureCode" TEXT,
    "failureDetail" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),
    "position" BIGSERIAL NOT NULL,

    CONSTRAINT "AgentRun_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "RunAttempt" (
    "runId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "outcome" TEXT,
    "output" JSONB,
    "problems" JSONB,
    "promptHash" TEXT,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "RunAttempt_pkey" PRIMARY KEY ("runId","number")
);

CREATE TABLE "Checkpoint" (
    "id" TEXT NOT NULL,
    "heistId" TEXT NOT NULL,
    "phase" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "nextAction" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Checkpoint_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Feature" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "heistId" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "side" TEXT NOT NULL,
    "criteria" TEXT[],
    "declares" TEXT[],
    "branch" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Feature_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "FindingCounter" (
    "projectId" TEXT NOT NULL,
    "last" INTEGER NOT NULL,

    CONSTRAINT "FindingCounter_pkey" PRIMARY KEY ("projectId")
);

CREATE TABLE "Finding" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "heistId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "severity" TEXT NOT NULL,
    "everCritical" BOOLEAN NOT NULL,
    "evidence" TEXT NOT NULL,
    "path" TEXT,
    "line" INTEGER,
    "source" TEXT NOT NULL,
    "returnFeatureId" TEXT NOT NULL,
    "returnGate" INTEGER NOT NULL,
    "foundInId" TEXT,
    "status" TEXT NOT NULL,
    "toleratedUntil" TIMESTAMPTZ(3),
    "filedBy" JSONB NOT NULL,
    "selfChecked" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Finding_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "FixClaim" (
    "id" TEXT NOT NULL,
    "findingId" TEXT NOT NULL,
    "by" JSONB NOT NULL,
    "note" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "FixClaim_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Note" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "heistId" TEXT,
    "featureId" TEXT,
    "title" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "filedBy" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Note_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "BoardTally" (
    "projectId" TEXT NOT NULL,
    "gate" INTEGER NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "BoardTally_pkey" PRIMARY KEY ("projectId","gate","until")
);

CREATE TABLE "ToleranceRequest" (
    "questionId" TEXT NOT NULL,
    "findingId" TEXT NOT NULL,
    "by" JSONB NOT NULL,
    "reason" TEXT NOT NULL,
    "control" TEXT,
    "expiresOn" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ToleranceRequest_pkey" PRIMARY KEY ("questionId")
);

CREATE TABLE "ToleranceDecision" (
    "id" TEXT NOT NULL,
    "position" BIGSERIAL NOT NULL,
    "projectId" TEXT NOT NULL,
    "findingId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "questionId" TEXT,
    "endsId" TEXT,
    "decidedById" TEXT,
    "decidedByName" TEXT,
    "decidedByEmail" TEXT,
    "reason" TEXT NOT NULL,
    "control" TEXT,
    "findingThen" JSONB NOT NULL,
    "expiresOn" TEXT,
    "expiresAt" TIMESTAMPTZ(3),
    "selfChecked" BOOLEAN NOT NULL DEFAULT false,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ToleranceDecision_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "LedgerEntry" (
    "projectId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "kind" TEXT NOT NULL,
    "by" JSONB NOT NULL,
    "heistId" TEXT,
    "subjectId" TEXT,
    "data" JSONB NOT NULL,
    "previousHash" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("projectId","sequence")
);

CREATE TABLE "LedgerHead" (
    "projectId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "LedgerHead_pkey" PRIMARY KEY ("projectId")
);

CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

CREATE INDEX "SignInAttempt_key_at_idx" ON "SignInAttempt"("key", "at");

CREATE UNIQUE INDEX "Project_slug_key" ON "Project"("slug");

CREATE INDEX "Member_userId_idx" ON "Member"("userId");

CREATE UNIQUE INDEX "Invitation_tokenHash_key" ON "Invitation"("tokenHash");

CREATE INDEX "Invitation_projectId_idx" ON "Invitation"("projectId");

CREATE UNIQUE INDEX "Token_tokenHash_key" ON "Token"("tokenHash");

CREATE INDEX "Token_projectId_idx" ON "Token"("projectId");

CREATE INDEX "Heist_donId_idx" ON "Heist"("donId");

CREATE UNIQUE INDEX "Heist_projectId_slug_key" ON "Heist"("projectId", "slug");

CREATE UNIQUE INDEX "Grilling_heistId_number_key" ON "Grilling"("heistId", "number");

CREATE INDEX "Question_heistId_audience_status_idx" ON "Question"("heistId", "audience", "status");

CREATE INDEX "Question_grillingId_idx" ON "Question"("grillingId");

CREATE INDEX "AgentRun_heistId_idx" ON "AgentRun"("heistId");

CREATE INDEX "AgentRun_grillingId_idx" ON "AgentRun"("grillingId");

CREATE INDEX "Checkpoint_heistId_idx" ON "Checkpoint"("heistId");

CREATE INDEX "Feature_heistId_idx" ON "Feature"("heistId");

CREATE UNIQUE INDEX "Feature_projectId_slug_key" ON "Feature"("projectId", "slug");

CREATE INDEX "Finding_projectId_returnGate_status_returnFeatureId_number_idx" ON "Finding"("projectId", "returnGate", "status", "returnFeatureId", "number");

CREATE INDEX "Finding_heistId_status_idx" ON "Finding"("heistId", "status");

CREATE INDEX "Finding_returnFeatureId_status_idx" ON "Finding"("returnFeatureId", "status");

CREATE UNIQUE INDEX "Finding_projectId_number_key" ON "Finding"("projectId", "number");

CREATE INDEX "FixClaim_findingId_idx" ON "FixClaim"("findingId");

CREATE INDEX "Note_projectId_createdAt_idx" ON "Note"("projectId", "createdAt");

CREATE INDEX "ToleranceRequest_findingId_idx" ON "ToleranceRequest"("findingId");

CREATE UNIQUE INDEX "ToleranceDecision_questionId_key" ON "ToleranceDecision"("questionId");

CREATE UNIQUE INDEX "ToleranceDecision_endsId_key" ON "ToleranceDecision"("endsId");

CREATE INDEX "ToleranceDecision_findingId_position_idx" ON "ToleranceDecision"("findingId", "position");

CREATE INDEX "ToleranceDecision_projectId_position_idx" ON "ToleranceDecision"("projectId", "position");

CREATE INDEX "LedgerEntry_heistId_sequence_idx" ON "LedgerEntry"("heistId", "sequence");

CREATE INDEX "LedgerEntry_subjectId_sequence_idx" ON "LedgerEntry"("subjectId", "sequence");

ALTER TABLE "Member" ADD CONSTRAINT "Member_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Member" ADD CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_invitedById_fkey" FOREIGN KEY ("invitedById") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Token" ADD CONSTRAINT "Token_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Token" ADD CONSTRAINT "Token_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Heist" ADD CONSTRAINT "Heist_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Heist" ADD CONSTRAINT "Heist_donId_fkey" FOREIGN KEY ("donId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Phase" ADD CONSTRAINT "Phase_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Grilling" ADD CONSTRAINT "Grilling_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Question" ADD CONSTRAINT "Question_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Question" ADD CONSTRAINT "Question_grillingId_fkey" FOREIGN KEY ("grillingId") REFERENCES "Grilling"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Question" ADD CONSTRAINT "Question_runId_fkey" FOREIGN KEY ("runId") REFERENCES "AgentRun"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Answer" ADD CONSTRAINT "Answer_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "Question"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Answer" ADD CONSTRAINT "Answer_byId_fkey" FOREIGN KEY ("byId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "AgentRun" ADD CONSTRAINT "AgentRun_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "AgentRun" ADD CONSTRAINT "AgentRun_grillingId_fkey" FOREIGN KEY ("grillingId") REFERENCES "Grilling"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "RunAttempt" ADD CONSTRAINT "RunAttempt_runId_fkey" FOREIGN KEY ("runId") REFERENCES "AgentRun"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Checkpoint" ADD CONSTRAINT "Checkpoint_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Feature" ADD CONSTRAINT "Feature_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Feature" ADD CONSTRAINT "Feature_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "FindingCounter" ADD CONSTRAINT "FindingCounter_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Finding" ADD CONSTRAINT "Finding_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Finding" ADD CONSTRAINT "Finding_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Finding" ADD CONSTRAINT "Finding_returnFeatureId_fkey" FOREIGN KEY ("returnFeatureId") REFERENCES "Feature"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Finding" ADD CONSTRAINT "Finding_foundInId_fkey" FOREIGN KEY ("foundInId") REFERENCES "Feature"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "FixClaim" ADD CONSTRAINT "FixClaim_findingId_fkey" FOREIGN KEY ("findingId") REFERENCES "Finding"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Note" ADD CONSTRAINT "Note_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Note" ADD CONSTRAINT "Note_heistId_fkey" FOREIGN KEY ("heistId") REFERENCES "Heist"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Note" ADD CONSTRAINT "Note_featureId_fkey" FOREIGN KEY ("featureId") REFERENCES "Feature"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ToleranceRequest" ADD CONSTRAINT "ToleranceRequest_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "Question"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ToleranceRequest" ADD CONSTRAINT "ToleranceRequest_findingId_fkey" FOREIGN KEY ("findingId") REFERENCES "Finding"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ToleranceDecision" ADD CONSTRAINT "ToleranceDecision_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ToleranceDecision" ADD CONSTRAINT "ToleranceDecision_findingId_fkey" FOREIGN KEY ("findingId") REFERENCES "Finding"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ToleranceDecision" ADD CONSTRAINT "ToleranceDecision_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "Question"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ToleranceDecision" ADD CONSTRAINT "ToleranceDecision_decidedById_fkey" FOREIGN KEY ("decidedById") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "ToleranceDecision" ADD CONSTRAINT "ToleranceDecision_endsId_fkey" FOREIGN KEY ("endsId") REFERENCES "ToleranceDecision"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "LedgerHead" ADD CONSTRAINT "LedgerHead_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
