import { loadFinding, UNDECIDED } from "@/lib/db/load-findings";
import { type FindingState, findingKey } from "@/lib/domain/findings/finding";
import { answeringMove, obstacleTo } from "@/lib/domain/findings/moves";
import type { HeldQueue } from "@/lib/domain/tolerance/tolerance";
import type { Reading } from "../operation";
import { firstFitting, QUEUE_ORDER } from "./request-queue";

/** A heist's queue, if its pending question is one that this person may not answer. `next` is the first that they may. */
export async function heldQueue(reading: Reading, heistId: string) {
  const { tx } = reading;
  const waiting = await tx.toleranceRequest.findMany({
    where: { question: { heistId, audience: "auditors", ...UNDECIDED.question } },
    select: { questionId: true, findingId: true, question: { select: { status: true } } },
    orderBy: QUEUE_ORDER,
  });
  const isTheirs = (finding: FindingState) => !obstacleTo(answeringMove(finding), finding, reading);
  async function read({ questionId, findingId }: (typeof waiting)[number]) {
    const finding = await loadFinding(tx, findingId);
    return { questionId, finding, theirs: isTheirs(finding) };
  }
  const first = waiting.find(({ question }) => question.status === "pending");
  const pending = first && (await read(first));
  if (!pending || pending.theirs) return null;
  const queued = waiting.filter((request) => request !== first);
  const next = await firstFitting(tx, queued, isTheirs);
  return { pending, behind: queued.length, next: next && (await read(next)) };
}

/** Each queue of the project that waits for someone other than this decider. It holds no request's words. */
export async function heldQueues(reading: Reading): Promise<HeldQueue[]> {
  const heists = await reading.tx.heist.findMany({
    where: { projectId: reading.project.id, questions: { some: { audience: "auditors", status: "pending" } } },
    select: { id: true, slug: true },
    orderBy: { slug: "asc" },
  });
  const queues = [];
  for (const { id, slug: heist } of heists) {
    const held = await heldQueue(reading, id);
    if (!held) continue;
    const { number, request } = held.pending.finding;
    const second = Boolean(request?.motion);
    queues.push({ heist, finding: findingKey(number), second, behind: held.behind, mayGoOn: held.next !== null });
  }
  return queues;
}
