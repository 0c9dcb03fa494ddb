import { z } from "zod";
import { asJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import type { Delivery } from "@/lib/db/transact";
import type { Problem } from "@/lib/domain/problem";
import { refuse, refuseOutput } from "@/lib/domain/refusal";
import { andThen } from "../and-then";
import { operation } from "../operation";
import { type Attempt, beginAttemptIn } from "../runs/begin-attempt";
import { endAttempt } from "../runs/end-attempt";
import { prolong } from "./claims";
import { ClaimAddress, lockHeldRun } from "./held-run";

/** After this long, a result that is still being checked is taken to have died with its process. */
const CHECKING_MS = 60_000;

const handIn = operation({
  within: "runId",
  allow: "hold",
  input: ClaimAddress.extend({ output: z.record(z.string(), z.unknown()) }),
  async run(context, { output, ...address }) {
    const { tx, now, record } = context;
    const held = await lockHeldRun(context, address);
    const { run, claim } = held;
    const last = await tx.runAttempt.findFirst({
      where: { runId: run.id, claimId: claim.id },
      select: { outcome: true, startedAt: true, endedAt: true },
      orderBy: { number: "desc" },
    });
    if (last?.outcome === null && now.getTime() - last.startedAt.getTime() < CHECKING_MS)
      refuse("result-being-checked");

    await prolong(context, held);
    const seat = claim.tokenId ? "agent" : "person";
    const attempt = await beginAttemptIn(context, run.id, { seat, model: null, holder: claim.name });
    if (!attempt) return null;
    const { number } = attempt;
    const { toolCalls, promptHash } = await tx.seatClaim.findUniqueOrThrow({ where: { id: claim.id } });
    await tx.seatClaim.update({ where: { id: claim.id }, data: { toolCalls: [] } });
    const trace = asJson({ calls: 0, toolCalls, without: [], activity: { doing: "writing" } });
    await tx.runAttempt.updateMany({
      where: { runId: run.id, number },
      data: { claimId: claim.id, promptHash, trace },
    });
    record({ kind: "run.result-posted", heistId: run.heist.id, subjectId: run.id, data: { role: run.role, number } });
    return { attempt: { ...attempt, mendsFreely: seat === "person" }, output, since: last?.endedAt ?? claim.createdAt };
  },
});

async function judge(posted: { attempt: Attempt; output: unknown; since: Date } | null, delivery?: Delivery) {
  if (!posted) return refuse("run-not-live");
  const { runId, number } = posted.attempt;
  await endAttempt(posted.attempt, { output: posted.output }, delivery);
  const { outcome, problems } = await db().runAttempt.update({
    where: { runId_number: { runId, number } },
    // The work began when the holder got the brief or the last problems, not when they posted.
    data: { startedAt: posted.since },
    select: { outcome: true, problems: true },
  });
  if (outcome === "accepted") return { accepted: true };
  if (outcome !== "sent-back" && outcome !== "broke-rules") return refuse("claim-ended");
  return refuseOutput(outcome, problems as unknown as Problem[]);
}

/** A person's or an outside agent's output. It is one attempt, judged exactly as a model's is. */
export const submitResult = andThen(handIn, judge);
