-- Where a person has claimed fixes, for Home.
CREATE INDEX "FixClaim_claimers" ON "FixClaim" (("by" #> '{personId}'));
CREATE INDEX "GateRecord_reopenings" ON "GateRecord" ("findingId") WHERE "kind" = 'reopened';
