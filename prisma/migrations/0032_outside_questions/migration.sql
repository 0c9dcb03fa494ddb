ALTER TABLE "Question" ADD COLUMN "receivedAt" TIMESTAMPTZ(3),
  ADD CONSTRAINT "Question_outside" CHECK (
    "kind" <> 'outside' OR ("audience" = 'don' AND "content" #>> '{askedBy,id}' IS NOT NULL
      AND coalesce(jsonb_array_length("content" -> 'options'), 0) BETWEEN 2 AND 4));
