import { isDeepStrictEqual } from "node:util";
import type { Tx } from "@/lib/db/client";
import type { AuditOutput } from "@/lib/domain/audit/result";
import { joinParts } from "@/lib/domain/verifier/audit-parts";
import type { CheckOf } from "@/lib/domain/verifier/check";
import { requiredChecks, type StoredAudit, stored } from "../audit/stored-audit";

const basisOf = ({ causeId, follows, skill, scope, snapshot, earlierIds }: StoredAudit) => [
  ...[causeId, follows, skill, scope, snapshot],
  earlierIds.toSorted(),
];

/**
 * The runs that a new audit need not repeat: the parts that a model finished, with nothing to report, before the audit
 * just before it failed or was cancelled. Both must be of the same code, scope, skill and submission, and the run
 * that goes on must have the same model.
 */
export async function partsToKeep(tx: Tx, runId: string, featureId: string, number: number): Promise<string[]> {
  const stopped = await tx.agentRun.findFirst({
    where: {
      ...{ featureId, role: "verifier", status: { in: ["failed", "cancelled"] } },
      subject: { path: ["opened", "audit"], equals: number - 1 },
    },
    select: { subject: true },
  });
  if (!stopped) return [];
  const audits = await tx.audit.findMany({ where: { featureId, number: { in: [number - 1, number] } } });
  const [one, other] = audits.map(stored);
  if (!one || !other || !isDeepStrictEqual(basisOf(one), basisOf(other))) return [];

  const { before } = stopped.subject as CheckOf<"audit">;
  // The audit's record names only who finished it, so nobody else's part is carried over.
  const { model } = await tx.agentRun.findUniqueOrThrow({ where: { id: runId }, select: { model: true } });
  if (model === null) return [];
  const runs = await tx.agentRun.findMany({ where: { id: { in: before }, model, claims: { none: {} } } });
  const parts = runs.map(({ output }) => output as AuditOutput);
  const { output, gaps } = joinParts(parts, requiredChecks(one));
  const reported = output.rulings.length > 0 || output.checks.some(({ findings }) => findings.length > 0);
  return runs.length === before.length && gaps.length === 0 && !reported ? before : [];
}
