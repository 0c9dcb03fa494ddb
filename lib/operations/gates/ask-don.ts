import { loadHeistGates, lockFeatures } from "@/lib/db/load-gates";
import { loadHeist } from "@/lib/db/load-heist";
import type { Writing } from "@/lib/db/transact";
import { keptBy } from "@/lib/domain/acceptance/scope";
import type { PersonActor } from "@/lib/domain/access";
import { confirmGates, hasGates, isStillReady } from "@/lib/domain/gates/confirmation";
import { CONFIRMED_BY, gateObstacle } from "@/lib/domain/gates/moves";
import { auditSkipOf, currentGate } from "@/lib/domain/gates/standing";
import { moveToPhase } from "@/lib/domain/heists/change";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import type { GateSubject } from "@/lib/domain/questions/question-state";
import { signatureOf } from "@/lib/domain/signature";
import { type Author, saveCommand } from "../heists/save-command";
import type { Acting } from "../operation";

/**
 * Brings a locked heist's question about gates up to date. A Don is not asked about work that they wrote. The heist is
 * in its Sweep for as long as all its features have cleared their gates.
 */
export async function askDon(writing: Writing, author: Author, heistId: string): Promise<void> {
  const { tx, now } = writing;
  const { don, project, questions, ...heist } = await tx.heist.findUniqueOrThrow({
    where: { id: heistId },
    select: {
      phase: true,
      status: true,
      don: { select: { id: true, name: true, email: true, admin: true } },
      project: { select: { workingAlone: true } },
      questions: {
        where: { audience: "don", OR: [{ status: "pending" }, { kind: "outside", status: "queued" }] },
        select: { subject: true, status: true },
      },
    },
  });
  if (!hasGates(heist as Pick<HeistState, "phase">)) return;
  const actor: PersonActor = { token: null, person: don, roles: ["owner"] };
  const features = await loadHeistGates(tx, heistId, now);
  const own = keptBy(features, heistId);
  const phase = own.length > 0 && own.every(({ gates }) => !currentGate(gates)) ? "sweep" : "build";
  if (heist.status === "active" && heist.phase !== phase) {
    await saveCommand(writing, author, await loadHeist(tx, heistId), (change) => moveToPhase(change, phase));
  }
  const ready = features.flatMap((feature): GateSubject[] => {
    const { id: featureId, slug, title, criteria, side, declares, keeperId, gates } = feature;
    const gate = currentGate(gates)?.number;
    if (!gate || keeperId !== heistId || CONFIRMED_BY[gate] !== "owner") return [];
    const obstacle = gateObstacle("judge", feature, gate, { actor, now, project });
    return obstacle
      ? []
      : [{ featureId, slug, title, criteria, side, declares, skipsAudit: auditSkipOf(feature), gate }];
  });
  const pending = questions.find(({ status }) => status === "pending");
  const asked = pending?.subject as GateSubject | null | undefined;
  const inStep = asked
    ? isStillReady(asked, ready)
    : ready.length === 0 && (pending !== undefined || questions.length === 0);
  if (!inStep)
    await saveCommand(writing, author, await loadHeist(tx, heistId), (change) => confirmGates(change, ready));
}

/** After a change to these locked features' gates, or to findings that return to them. */
export async function askDons(context: Acting, featureIds: string[]): Promise<void> {
  const author = { projectId: context.project.id, by: signatureOf(context.actor) };
  for (const heistId of await lockFeatures(context.tx, featureIds)) await askDon(context, author, heistId);
}

/** The features that the Dons are being asked about. Their cards depend on the project's repositories and path lists. */
export async function featuresAskedAbout({ tx, project }: Acting): Promise<string[]> {
  const where = { heist: { projectId: project.id }, kind: "gate", status: "pending" };
  const questions = await tx.question.findMany({ where, select: { subject: true } });
  return questions.map(({ subject }) => (subject as GateSubject).featureId);
}
