ALTER TABLE "AcceptanceRun" DROP CONSTRAINT "AcceptanceRun_cut_short",
  ADD CONSTRAINT "AcceptanceRun_cut_short" CHECK (
    "cutShort" IS NULL OR ("cutShort" IN ('cancelled', 'outdated', 'broke-off') AND "verdict" <> 'passed'));
