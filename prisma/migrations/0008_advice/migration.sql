CREATE TABLE "Advice" (
    "questionId" TEXT NOT NULL,
    "colleagueId" TEXT NOT NULL,
    "colleagueName" TEXT NOT NULL,
    "note" TEXT,
    "askedAt" TIMESTAMPTZ(3) NOT NULL,
    "optionId" TEXT,
    "text" TEXT,
    "givenAt" TIMESTAMPTZ(3),

    CONSTRAINT "Advice_pkey" PRIMARY KEY ("questionId","colleagueId")
);
CREATE INDEX "Advice_colleagueId_idx" ON "Advice"("colleagueId");
ALTER TABLE "Advice" ADD CONSTRAINT "Advice_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "Question"("id")
  ON DELETE RESTRICT ON UPDATE CASCADE;
