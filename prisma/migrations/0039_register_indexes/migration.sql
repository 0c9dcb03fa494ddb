-- So that the register and Home read what they show, and not the whole ledger. Prisma cannot declare these.

CREATE INDEX "LedgerEntry_finding_events" ON "LedgerEntry" ("subjectId", "sequence")
  WHERE "kind" IN ('finding.resolved', 'finding.refuted', 'finding.reopened', 'finding.amended');

CREATE INDEX "ToleranceDecision_deciders" ON "ToleranceDecision" ("projectId", "decidedById", "position" DESC)
  WHERE "kind" IN ('proposed', 'granted');

CREATE INDEX "ToleranceDecision_expiries" ON "ToleranceDecision" ("projectId", "expiresAt") WHERE "kind" = 'granted';

CREATE INDEX "GateRecord_rare_kinds" ON "GateRecord" ("featureId", "kind") WHERE "kind" IN ('not-met', 'not-applicable');
