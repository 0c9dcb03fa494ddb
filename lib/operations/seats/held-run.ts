import { z } from "zod";
import { type Actor, may } from "@/lib/domain/access";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { permissionFor } from "@/lib/domain/seats/seat-of";
import { refusePermission } from "../authorize";
import type { Context, Reading } from "../operation";
import { loadBrief } from "../runs/desks";
import { lockRun } from "../runs/lock-run";
import { standingOf } from "./standing";

export const ClaimAddress = z.object({ runId: Id, claimId: Id });
type Address = { runId: string; claimId?: string };

export function requireSeatRights(actor: Actor, { role }: { role: string }): void {
  if (!may(actor, permissionFor(role))) refusePermission(actor, permissionFor(role));
}

/** The run and its claim, for the one person or token that holds it now. Everyone else is refused. */
export async function heldRun({ tx, now, actor }: Reading<"hold">, { runId, claimId }: Address) {
  const standing = await standingOf(tx, runId, now);
  const mine = { personId: actor.person?.id ?? "", tokenId: actor.token?.id ?? null };
  if (!standing) {
    // A holder who lost the reply to their result can tell that it got through.
    const done = await tx.seatClaim.count({
      where: { ...mine, runId, id: claimId, releasedAt: null, run: { status: "accepted" } },
    });
    return refuse(done ? "already-accepted" : "run-not-live");
  }
  const { claim, lapse, run } = standing;
  requireSeatRights(actor, run);
  const holds = claim?.personId === mine.personId && claim.tokenId === mine.tokenId;
  if (claim && holds && !lapse && (claimId ?? claim.id) === claim.id) return { run, claim };
  const heldBefore = await tx.seatClaim.count({ where: { ...mine, runId, id: claimId } });
  return refuse(heldBefore ? "claim-ended" : "not-the-holder");
}
export type HeldRun = Awaited<ReturnType<typeof heldRun>>;

export async function lockHeldRun(context: Context<"hold">, address: Address): Promise<HeldRun> {
  await lockRun(context, address.runId);
  return heldRun(context, address);
}

/** What the holder is given: a model's brief, less, for the Don, the questions that they were spared. */
export async function briefFor({ tx }: Reading<"hold">, { run, claim }: HeldRun) {
  const brief = await loadBrief(tx, run.heist.id, run.id);
  const isDon = claim.personId === run.heist.donId && claim.tokenId === null;
  return {
    runId: run.id,
    claimId: claim.id,
    expiresAt: claim.expiresAt,
    heist: { slug: run.heist.slug, title: run.heist.title },
    brief: isDon && "skipped" in brief ? { ...brief, skipped: [] } : brief,
  };
}
export type HeldBrief = Awaited<ReturnType<typeof briefFor>>;
