import type { Tx } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { PAUSED } from "@/lib/db/load-budget";
import { UNDECIDED } from "@/lib/db/load-findings";
import { BASELINE } from "@/lib/domain/scans/baseline";

// What a notification's subjects come to now. A subject is a finding, or a scan that stands for all that it did.

type About = { projectId: string; subjectIds: string[] };

async function scansAmong(tx: Tx, ids: string[]) {
  return (await tx.scan.findMany({ where: { id: { in: ids } }, select: { id: true } })).map(({ id }) => id);
}

/** Those that still send work back. The baseline's block nothing. */
export async function returnedFindings(tx: Tx, { projectId, subjectIds }: About, now: Date) {
  const scans = await scansAmong(tx, subjectIds);
  const scanId = { in: scans };
  const changed = { scanChanges: { some: { scanId, kind: { in: ["finding.reopened", "tolerance.lapsed"] } } } };
  return {
    projectId,
    status: "open",
    returnFeature: { slug: { not: BASELINE } },
    AND: [
      { OR: [{ id: { in: subjectIds } }, ...(scans.length > 0 ? [{ sighting: { scanId } }, changed] : [])] },
      { OR: [{ toleratedUntil: null }, { toleratedUntil: { lte: now } }] },
    ],
  } satisfies Prisma.FindingWhereInput;
}

/** Those whose request has not been decided or withdrawn. */
export async function requestedFindings(tx: Tx, { projectId, subjectIds }: About) {
  const scans = await scansAmong(tx, subjectIds);
  const suppressed = { scanChanges: { some: { scanId: { in: scans }, kind: "tolerance.requested" } } };
  return {
    projectId,
    requests: { some: UNDECIDED },
    OR: [{ id: { in: subjectIds } }, ...(scans.length > 0 ? [suppressed] : [])],
  } satisfies Prisma.FindingWhereInput;
}

/** The ids of the runs that stand still until the heist's Don decides. */
export async function stoppedRuns(tx: Tx, heistId: string): Promise<string[]> {
  const heist = await tx.heist.findFirst({
    where: { id: heistId, status: "active" },
    select: { stalledRunId: true, runs: { where: PAUSED, select: { id: true } } },
  });
  return [heist?.stalledRunId ?? [], heist?.runs.map(({ id }) => id) ?? []].flat();
}

/** Grants that are in force, for findings that still stand. */
export const grantsInForce = (now: Date) =>
  ({
    kind: "granted",
    expiresAt: { gt: now },
    endedBy: null,
    finding: { status: { in: ["open", "fix-claimed"] } },
  }) satisfies Prisma.ToleranceDecisionWhereInput;
