import type { Tx } from "@/lib/db/client";
import type { FindingState, WaitingRequest } from "@/lib/domain/findings/finding";
import { SEVERITIES, type Severity } from "@/lib/domain/severity";

// Each heist has one queue of questions for its auditors. Whoever changes it holds the heist's lock.

export const rankOf = (severity: Severity) => SEVERITIES.indexOf(severity);

export function toleranceQuestion({ heistId, severity }: FindingState, status: "queued" | "answered", now: Date) {
  return { heistId, audience: "auditors", kind: "tolerance", status, rank: rankOf(severity), createdAt: now };
}

/** Unless a request is pending already, the one about the most severe finding is asked; the oldest among equals. */
export async function askNextRequest(tx: Tx, heistId: string): Promise<void> {
  const queue = { heistId, audience: "auditors" };
  if ((await tx.question.count({ where: { ...queue, status: "pending" } })) > 0) return;
  const next = await tx.question.findFirst({
    where: { ...queue, status: "queued" },
    select: { id: true },
    orderBy: [{ rank: "asc" }, { createdAt: "asc" }, { id: "asc" }],
  });
  if (next) await tx.question.updateMany({ where: next, data: { status: "pending" } });
}

export async function withdrawRequest(tx: Tx, request: WaitingRequest, reason: "finding-closed" | "decided-on-board") {
  await tx.question.updateMany({ where: { id: request.questionId }, data: { status: "withdrawn", reason } });
}
