ALTER TABLE "User" ADD COLUMN "mutedKinds" TEXT[] DEFAULT ARRAY[]::TEXT[];

CREATE TABLE "MailServer" (
    "id" INTEGER NOT NULL DEFAULT 1 CHECK ("id" = 1),
    "host" TEXT NOT NULL,
    "port" INTEGER NOT NULL,
    "security" TEXT NOT NULL CHECK ("security" IN ('starttls', 'tls', 'none')),
    "username" TEXT,
    "sealedPassword" TEXT,
    "sender" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MailServer_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "Webhook" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "sealedUrl" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "format" TEXT NOT NULL CHECK ("format" IN ('json', 'slack')),
    "kinds" TEXT[],
    "allowPrivate" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "NotificationCursor" (
    "projectId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,

    CONSTRAINT "NotificationCursor_pkey" PRIMARY KEY ("projectId")
);

CREATE TABLE "ExpiryWarning" (
    "decisionId" TEXT NOT NULL,

    CONSTRAINT "ExpiryWarning_pkey" PRIMARY KEY ("decisionId")
);

CREATE TABLE "Notification" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "heistId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "subjectIds" TEXT[],
    "userId" TEXT,
    "webhookId" TEXT,
    "status" TEXT NOT NULL DEFAULT 'waiting' CHECK ("status" IN ('waiting', 'sending', 'sent', 'failed', 'dropped')),
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "cause" TEXT,
    "detail" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Notification_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Notification_one_reader" CHECK (("userId" IS NULL) <> ("webhookId" IS NULL))
);

CREATE INDEX "Webhook_projectId_idx" ON "Webhook"("projectId");
CREATE INDEX "Notification_status_dueAt_idx" ON "Notification"("status", "dueAt");
CREATE INDEX "Notification_heistId_kind_idx" ON "Notification"("heistId", "kind");
CREATE INDEX "Notification_webhookId_idx" ON "Notification"("webhookId");

ALTER TABLE "Webhook" ADD CONSTRAINT "Webhook_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_webhookId_fkey" FOREIGN KEY ("webhookId") REFERENCES "Webhook"("id") ON DELETE CASCADE ON UPDATE CASCADE;
