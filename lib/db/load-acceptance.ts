import type { AcceptanceRecord, CaptureView } from "@/lib/domain/acceptance/record";
import { STEPS, type StepName } from "@/lib/domain/acceptance/steps";
import { refuse } from "@/lib/domain/refusal";
import type { Tx } from "./client";
import type { Prisma } from "./generated/client";

const placeOf = ({ name }: { name: string }) => STEPS.indexOf(name as StepName);

export async function findAcceptance(tx: Tx, where: Prisma.AcceptanceRunWhereInput): Promise<AcceptanceRecord | null> {
  const row = await tx.acceptanceRun.findFirst({
    where,
    include: { steps: { omit: { runId: true } }, heist: { select: { projectId: true } } },
    orderBy: [{ startedAt: "desc" }, { number: "desc" }],
  });
  if (!row) return null;
  const { heist, steps, ...run } = row;
  // The cast turns text and JSON columns back into the types that were written.
  return { ...run, ...heist, steps: steps.sort((a, b) => placeOf(a) - placeOf(b)) } as unknown as AcceptanceRecord;
}

export const loadAcceptance = async (tx: Tx, id: string) => (await findAcceptance(tx, { id })) ?? refuse("not-found");

type AcceptanceLine = Pick<AcceptanceRecord, "id" | "heistId" | "number" | "live" | "plan" | "verdict"> &
  Pick<AcceptanceRecord, "askedBy" | "startedAt"> & {
    heist: { slug: string };
    feature: { slug: string } | null;
    steps: Pick<AcceptanceRecord["steps"][number], "name" | "status">[];
  };

/** Runs without their results, the newest first. */
export async function loadAcceptanceLines(tx: Tx, where: Prisma.AcceptanceRunWhereInput, take?: number) {
  const slug = { select: { slug: true } };
  const rows = await tx.acceptanceRun.findMany({
    where,
    take,
    select: {
      ...{ id: true, heistId: true, number: true, live: true, plan: true, verdict: true, askedBy: true },
      ...{ startedAt: true, heist: slug, feature: slug, steps: { select: { name: true, status: true } } },
    },
    orderBy: [{ startedAt: "desc" }, { number: "desc" }],
  });
  return rows as AcceptanceLine[];
}

export async function loadCaptures(tx: Tx, where: Prisma.CaptureWhereInput): Promise<CaptureView[]> {
  const rows = await tx.capture.findMany({
    where,
    select: { runId: true, step: true, number: true, facts: true },
    orderBy: [{ runId: "asc" }, { number: "asc" }],
  });
  return rows.map(({ facts, ...row }) => ({ ...(facts as object), ...row }) as CaptureView);
}
