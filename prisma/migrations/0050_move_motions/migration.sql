-- Moving a finding out of a gate's way can take two people, as a downgrade does.
ALTER TABLE "ToleranceRequest" ADD COLUMN "returnFeature" TEXT, ADD COLUMN "returnGate" INTEGER,
  DROP CONSTRAINT "ToleranceRequest_motion",
  ADD CONSTRAINT "ToleranceRequest_motion" CHECK ("motion" IN ('tolerate', 'downgrade', 'refute', 'move')),
  ADD CONSTRAINT "ToleranceRequest_move" CHECK (
    num_nonnulls("returnFeature", "returnGate") = CASE "motion" WHEN 'move' THEN 2 ELSE 0 END);
