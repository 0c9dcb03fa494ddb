import { z } from "zod";
import { loadHeist } from "@/lib/db/load-heist";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { liveRun } from "@/lib/domain/runs/run-commands";
import type { Context, Reading } from "../operation";
import { loadBrief } from "../runs/desks";
import { lockRun } from "../runs/lock-run";
import { standingOf } from "./standing";

export const ClaimAddress = z.object({ runId: Id, claimId: Id });
type Address = { runId: string; claimId?: string };

/** The run and its claim, for the one person or token that holds it now. Everyone else is refused. */
export async function heldRun({ tx, now, actor }: Reading<"seat">, { runId, claimId }: Address) {
  const standing = (await standingOf(tx, runId, now)) ?? refuse("run-not-live");
  const mine = { personId: actor.person?.id ?? "", tokenId: actor.token?.id ?? null };
  const { claim, lapse, run } = standing;
  const holds = claim?.personId === mine.personId && claim.tokenId === mine.tokenId;
  if (claim && holds && !lapse && (claimId ?? claim.id) === claim.id) return { run, claim };
  const heldBefore = await tx.seatClaim.count({ where: { ...mine, runId, id: claimId } });
  return refuse(heldBefore ? "claim-ended" : "not-the-holder");
}
export type HeldRun = Awaited<ReturnType<typeof heldRun>>;

export async function lockHeldRun(context: Context<"seat">, address: Address): Promise<HeldRun> {
  await lockRun(context, address.runId);
  return heldRun(context, address);
}

/** What the holder is given: the same brief as a model's. */
export async function briefFor({ tx }: Reading<"seat">, { run, claim }: HeldRun) {
  const heist = await loadHeist(tx, run.heist.id);
  return {
    runId: run.id,
    claimId: claim.id,
    expiresAt: claim.expiresAt,
    heist: { slug: run.heist.slug, title: run.heist.title },
    brief: await loadBrief(tx, heist, liveRun(heist, run.id)),
  };
}
export type HeldBrief = Awaited<ReturnType<typeof briefFor>>;
