import type { Tx } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { writersOf } from "@/lib/db/load-gates";
import type { Actor } from "@/lib/domain/access";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import { independenceAt } from "@/lib/domain/gates/moves";
import { canFill } from "@/lib/domain/runs/errand";
import type { Failure } from "@/lib/domain/runs/failure";
import { opposingSeat } from "@/lib/domain/seats/seat";
import { permissionFor, seatOf } from "@/lib/domain/seats/seat-of";
import { PERSON } from "../authorize";
import { assignmentOf, maySit } from "./assignment";

export const LIVE = { status: { in: ["queued", "running"] } } satisfies Prisma.AgentRunWhereInput;
/** Runs that no worker holds, since they wait for a person or an outside agent. */
export const WAITING = { ...LIVE, seat: { in: ["person", "agent"] } } satisfies Prisma.AgentRunWhereInput;

export const heldInPersonBy = (personId: string) =>
  ({ ...WAITING, claims: { some: { personId, tokenId: null, releasedAt: null } } }) satisfies Prisma.AgentRunWhereInput;

type RunFacts = { role: string; grillingId: string | null };

/**
 * Whether this person held the opposing seat in the run's Grilling. Two claims through tokens do not count: one
 * developer's agent may fill both seats, and its record says that nothing enforced a fresh context.
 */
export async function heldOpposingSeat(tx: Tx, run: RunFacts, personId: string, as: "person" | "agent") {
  const role = opposingSeat(run.role);
  if (role === null) return false;
  const where = { personId, run: { role, grillingId: run.grillingId }, ...(as === "agent" && { tokenId: null }) };
  return (await tx.seatClaim.count({ where })) > 0;
}

/** Whether this person, or with `tokenId` that token of theirs, would be checking their own work in this run. */
export async function wroteTheWork(
  tx: Tx,
  run: { role: string; featureId: string | null },
  personId: string,
  tokenId?: string,
) {
  if (permissionFor(run.role) !== "check" || run.featureId === null) return false;
  const { project } = await tx.feature.findUniqueOrThrow({
    where: { id: run.featureId },
    select: { project: { select: { workingAlone: true } } },
  });
  const person = await tx.user.findUniqueOrThrow({ where: { id: personId }, select: PERSON });
  const actor: Actor = tokenId
    ? { token: { id: tokenId, name: "", scope: "check" }, person, roles: [] }
    : { token: null, person, roles: [] };
  return (
    independenceAt(AUDIT_GATE, await writersOf(tx, run.featureId), { actor, project, now: new Date() }) === "barred"
  );
}

/** How a live run stands with its seat, worked out afresh so that no clock or job has to have fired. */
export async function standingOf(tx: Tx, runId: string, now: Date) {
  const run = await tx.agentRun.findFirst({
    where: { id: runId, ...LIVE },
    select: {
      role: true,
      seat: true,
      pausedAt: true,
      grillingId: true,
      featureId: true,
      heist: { select: { id: true, slug: true, title: true, projectId: true, donId: true } },
      claims: {
        where: { releasedAt: null },
        omit: { toolCalls: true },
        include: { token: { select: { revokedAt: true, expiresAt: true } } },
      },
    },
  });
  if (!run) return null;
  const { projectId, donId } = run.heist;
  const { filler, model } = await assignmentOf(tx, projectId, run.role);
  const personId = filler.kind === "person" ? filler.id : null;
  const [claim = null] = run.claims;

  async function obstacle(id: string): Promise<Failure["code"] | null> {
    if (filler.fault) return filler.fault;
    if (run && (await wroteTheWork(tx, run, id))) return "own-work";
    // The orchestrator's brief holds the queued questions, which the Don must meet one at a time.
    if (run && seatOf(run.role) === "orchestrator" && id === donId) return "don-in-seat";
    return run && (await heldOpposingSeat(tx, run, id, "person")) ? "both-seats" : null;
  }
  const code = canFill(run.role, filler.kind) ? (personId === null ? null : await obstacle(personId)) : "seat-unfit";

  async function lapseOf({ token, expiresAt, personId: holderId }: NonNullable<typeof claim>) {
    if (token ? filler.kind !== "agent" : holderId !== personId || code) return "seat-changed";
    if (expiresAt && expiresAt <= now) return "abandoned";
    const present = await tx.user.count({ where: { id: holderId, ...maySit(projectId, run?.role) } });
    const tokenEnded = token?.revokedAt || (token?.expiresAt && token.expiresAt <= now);
    return tokenEnded || !present ? "no-access" : null;
  }

  return {
    run: { id: runId, ...run },
    filler,
    model,
    /** Why whoever is assigned cannot take it. */
    failure: code && { code, detail: filler.name },
    claim,
    /** Why the claim no longer counts. */
    lapse: claim && (await lapseOf(claim)),
  };
}

export type Standing = NonNullable<Awaited<ReturnType<typeof standingOf>>>;

/** Whether the rows already say what the standing does, with the run waiting for its person or agent. */
export function waitsRightly({ run, filler, claim, lapse }: Standing): boolean {
  return run.seat === filler.kind && !lapse && (filler.kind === "agent" || claim !== null);
}
