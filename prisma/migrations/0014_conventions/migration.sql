CREATE TABLE "Convention" (
    "id" TEXT NOT NULL,
    "projectId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "text" TEXT,
    "path" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Convention_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Convention_has_one_source" CHECK (("text" IS NULL) <> ("path" IS NULL))
);
CREATE UNIQUE INDEX "Convention_projectId_title_key" ON "Convention"("projectId", "title");
ALTER TABLE "Convention" ADD CONSTRAINT "Convention_projectId_fkey" FOREIGN KEY ("projectId")
  REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TABLE "Digest" (
    "projectId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "text" TEXT,

    CONSTRAINT "Digest_pkey" PRIMARY KEY ("projectId","hash")
);
CREATE UNIQUE INDEX "Digest_runId_key" ON "Digest"("runId");
ALTER TABLE "Digest" ADD CONSTRAINT "Digest_projectId_fkey" FOREIGN KEY ("projectId")
  REFERENCES "Project"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
