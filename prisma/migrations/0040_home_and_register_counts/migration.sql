-- The few findings whose closing ends a tolerance, for the register's counts.
CREATE INDEX "Finding_closed_while_tolerated" ON "Finding" ("projectId")
  WHERE "status" IN ('resolved', 'refuted') AND "toleratedUntil" IS NOT NULL;

-- Whose work a feature is, for Home.
CREATE INDEX "GateRecord_submitters" ON "GateRecord" (("by" #> '{personId}'), "featureId") WHERE "kind" = 'submitted';
