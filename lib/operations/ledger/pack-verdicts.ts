import { findingKey } from "@/lib/domain/findings/finding";
import type { Pack } from "@/lib/domain/ledger/pack";
import type { PackScope } from "./pack-scope";

const SLUG = { select: { slug: true } } as const;

// The casts turn text and JSON columns back into the types that were written.

export async function packVerdicts({
  tx,
  projectId,
  heistId,
  during,
}: PackScope): Promise<Pick<Pack, "gates" | "audits" | "acceptance">> {
  // A heist also answers for another's feature that its findings sent back.
  const feature = { projectId, ...(heistId && { OR: [{ heistId }, { returned: { some: { heistId } } }] }) };
  const records = await tx.gateRecord.findMany({
    where: { feature, at: during },
    omit: { position: true },
    include: { feature: SLUG },
    orderBy: { position: "asc" },
  });
  const audits = await tx.audit.findMany({
    where: { feature, closedAt: during },
    omit: { skill: true },
    include: { feature: SLUG },
    orderBy: { closedAt: "asc" },
  });
  const runs = await tx.acceptanceRun.findMany({
    where: { heistId, heist: { projectId }, endedAt: during },
    omit: { skills: true },
    include: { heist: SLUG, feature: SLUG, steps: { omit: { jobId: true } }, reports: true },
    orderBy: { endedAt: "asc" },
  });
  const found = await tx.finding.findMany({
    where: { id: { in: runs.flatMap(({ steps }) => steps.flatMap(({ findingIds }) => findingIds)) } },
    select: { id: true, number: true },
    orderBy: { number: "asc" },
  });
  const keysOf = (ids: string[]) => found.filter(({ id }) => ids.includes(id)).map(({ number }) => findingKey(number));
  const named = <T extends { feature: { slug: string } | null }>(row: T) => ({
    ...row,
    feature: row.feature?.slug ?? null,
  });
  return {
    gates: records.map(named) as Pack["gates"],
    audits: audits.map(named) as unknown as Pack["audits"],
    acceptance: runs.map(named).map((run) => ({
      ...run,
      heist: run.heist.slug,
      steps: run.steps.map((step) => ({ ...step, findings: keysOf(step.findingIds) })),
    })) as unknown as Pack["acceptance"],
  };
}
