-- Partial, as every index that the schema's language cannot state is.
DROP INDEX "FixClaim_claimers";
CREATE INDEX "FixClaim_claimers" ON "FixClaim" (("by" #> '{personId}')) WHERE "by" #> '{personId}' IS NOT NULL;
