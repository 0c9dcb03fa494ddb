import { z } from "zod";
import { may } from "@/lib/domain/access";
import { Id, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { CLAIM_MINUTES } from "@/lib/domain/seats/seat";
import { notEnforced, permissionFor } from "@/lib/domain/seats/seat-of";
import { andThen } from "../and-then";
import { type Context, operation, query } from "../operation";
import { equipHolder } from "./equip-holder";
import { briefFor, ClaimAddress, type HeldRun, heldRun, lockHeldRun, requireSeatRights } from "./held-run";
import { releaseClaim, reseatRun } from "./seat-run";
import { heldOpposingSeat, LIVE, standingOf, wroteTheWork } from "./standing";

const expiryFrom = (now: Date) => new Date(now.getTime() + CLAIM_MINUTES * 60_000);

/** Any sign of life keeps an agent's claim. A person's does not run out. */
export async function prolong({ tx, now }: Context<"hold">, { claim }: HeldRun): Promise<Date | null> {
  if (claim.tokenId === null) return null;
  return (await tx.seatClaim.update({ where: { id: claim.id }, data: { expiresAt: expiryFrom(now) } })).expiresAt;
}

/** For a token, the runs that wait for an outside agent; for a person, their own. It holds no brief. */
export const listWaitingRuns = query({
  within: "project",
  allow: "hold",
  input: z.object({ project: Slug }),
  async run({ tx, now, actor, project }) {
    const live = await tx.agentRun.findMany({
      where: { ...LIVE, heist: { projectId: project.id } },
      select: { id: true, createdAt: true },
      orderBy: { position: "asc" },
    });
    const runs = [];
    const barred = [];
    for (const { id, createdAt } of live) {
      const standing = await standingOf(tx, id, now);
      if (!standing || !may(actor, permissionFor(standing.run.role))) continue;
      const { run, filler, claim, lapse } = standing;
      const held = lapse ? null : claim;
      const forAgent = filler.kind === "agent" && run.seat !== "model" && run.seat !== "checklist";
      if (actor.token ? !forAgent : held?.tokenId !== null || held.personId !== actor.person.id) continue;
      const waiting = {
        id,
        role: run.role,
        heist: { slug: run.heist.slug, title: run.heist.title },
        since: createdAt,
        claim: held && { by: held.name, yours: held.tokenId === (actor.token?.id ?? null), expiresAt: held.expiresAt },
      };
      if (actor.token && actor.person && (await heldOpposingSeat(tx, run, actor.person.id, "agent"))) {
        barred.push({ ...waiting, why: "both-seats" as const });
      } else if (actor.token && actor.person && (await wroteTheWork(tx, run, actor.person.id, actor.token.id))) {
        barred.push({ ...waiting, why: "own-work" as const });
      } else runs.push(waiting);
    }
    return { project: project.slug, runs, barred };
  },
});

const takeClaim = operation({
  within: "runId",
  allow: "hold",
  input: z.object({ runId: Id }),
  async run(context, { runId }) {
    const { tx, now, actor, record } = context;
    const { token, person } = actor;
    // In person, a Don could otherwise read the orchestrator's brief, and anyone could take both sides.
    if (!token || !person) return refuse("needs-seat-token");
    const before = (await standingOf(tx, runId, now)) ?? refuse("run-not-live");
    requireSeatRights(actor, before.run);
    if (before.filler.kind !== "agent" || before.run.seat === "model" || before.run.seat === "checklist") {
      refuse("not-for-an-agent");
    }
    await reseatRun(context, runId);
    const { run, filler, claim: other } = (await standingOf(tx, runId, now)) ?? refuse("run-not-live");
    if (filler.kind !== "agent") refuse("not-for-an-agent");
    if (other) refuse("already-claimed", { name: other.name });
    if (await heldOpposingSeat(tx, run, person.id, "agent")) refuse("both-seats");
    if (await wroteTheWork(tx, run, person.id, token.id)) refuse("wrote-the-work");

    const name = `${token.name} (${person.name})`;
    const holder = { personId: person.id, tokenId: token.id, name };
    await tx.seatClaim.create({ data: { runId, ...holder, createdAt: now, expiresAt: expiryFrom(now) } });
    await tx.agentRun.updateMany({ where: { id: runId }, data: { holder: name } });
    const data = { role: run.role, ...notEnforced({ role: run.role, seat: "agent" }) };
    record({ kind: "run.claimed", heistId: run.heist.id, subjectId: runId, data });
    return briefFor(context, await heldRun(context, { runId }));
  },
});

export const claimRun = andThen(takeClaim, equipHolder);

const findBrief = query({
  within: "runId",
  allow: "hold",
  input: z.object({ runId: Id }),
  run: async (reading, address) => briefFor(reading, await heldRun(reading, address)),
});

export const readBrief = andThen(findBrief, equipHolder);

export const extendClaim = operation({
  within: "runId",
  allow: "hold",
  input: ClaimAddress,
  run: async (context, address) => ({ expiresAt: await prolong(context, await lockHeldRun(context, address)) }),
});

export const giveUpClaim = operation({
  within: "runId",
  allow: "hold",
  input: ClaimAddress,
  async run(context, address) {
    // A person's seat is changed in the settings; released, it would only come back to them.
    if (!context.actor.token) refuse("needs-seat-token");
    const { run, claim } = await lockHeldRun(context, address);
    await releaseClaim(context, claim);
    const data = { role: run.role, holder: claim.name, why: "by-holder" };
    context.record({ kind: "run.released", heistId: run.heist.id, subjectId: run.id, data });
    return { released: true };
  },
});
