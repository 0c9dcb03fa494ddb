import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { loadAcceptance } from "@/lib/db/load-acceptance";
import { loadFeaturesGates, lockFeatures } from "@/lib/db/load-gates";
import { transact } from "@/lib/db/transact";
import type { AcceptanceRecord } from "@/lib/domain/acceptance/record";
import { ACCEPTANCE_GATE, awaitedStep, type MainStep } from "@/lib/domain/acceptance/steps";
import type { Actor } from "@/lib/domain/access";
import type { Occasion } from "@/lib/domain/findings/finding";
import { independenceAt } from "@/lib/domain/gates/moves";
import type { HeistStatus } from "@/lib/domain/heists/heist-state";
import { Id } from "@/lib/domain/input";
import type { Language } from "@/lib/domain/language";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { PROJECT } from "../authorize";
import type { Acting } from "../operation";

export const AcceptanceAddress = z.object({ acceptanceId: Id });

/** A finding may return to any feature, and closing looks at all of them, so this takes every heist that has one. */
export async function lockAllFeatures(tx: Tx, projectId: string, heistId: string): Promise<void> {
  const ids = (await tx.feature.findMany({ where: { projectId }, select: { id: true } })).map(({ id }) => id);
  await lockFeatures(tx, ids, [heistId]);
}

export async function lockAcceptance(tx: Tx, id: string): Promise<AcceptanceRecord> {
  const { heist } = await tx.acceptanceRun.findUniqueOrThrow({
    where: { id },
    select: { heist: { select: { id: true, projectId: true } } },
  });
  await lockAllFeatures(tx, heist.projectId, heist.id);
  return loadAcceptance(tx, id);
}

/** The run itself, or the reviewer that it sent, with a checker's rights and on nobody's side. */
export function agentActor(id: string, name = "acceptance"): Actor {
  return { token: { id, name, scope: "check", run: true }, person: null, roles: [] };
}

export function actingAs(context: Omit<Acting, "actor" | "record">, actor: Actor): Acting {
  const signed = { projectId: context.project.id, by: signatureOf(actor) };
  return { ...context, actor, record: (event) => context.append({ ...event, ...signed }) };
}

/** One transaction on a locked run, for its job, which has no caller. */
export function asAgent<T>(
  id: string,
  work: (context: Acting, run: AcceptanceRecord) => Promise<T>,
  actor = agentActor(id),
) {
  return transact(async (writing) => {
    const run = await lockAcceptance(writing.tx, id);
    const { projectId } = run;
    const project = await writing.tx.project.findUniqueOrThrow({ where: { id: projectId }, select: PROJECT });
    const context = { ...writing, project: { ...project, language: project.language as Language } };
    return work(actingAs(context, actor), run);
  });
}

/** Refuses whoever may not hand in this step now. Whoever wrote any of the features in the run never may. */
export async function checkHandIn(reading: Occasion & { tx: Tx }, run: AcceptanceRecord, step: MainStep) {
  const { tx, now, actor } = reading;
  const mode = run.plan[step];
  if (run.verdict) refuse("acceptance-ended");
  if (mode !== "reported" && mode !== "attested") refuse("step-not-handed-in", { mode: mode ?? "none" });
  if (mode === "attested" && actor.token) refuse("needs-person");
  if (mode === "reported" && !actor.token) refuse("needs-check-token");
  if (awaitedStep(run) !== step) refuse("step-not-due");
  const { status } = await tx.heist.findUniqueOrThrow({ where: { id: run.heistId }, select: { status: true } });
  if (status !== "active") refuse("heist-not-active", { status: status as HeistStatus });

  const features = await loadFeaturesGates(
    tx,
    run.features.map(({ id }) => id),
    now,
  );
  const standings = features.map(({ writers }) => independenceAt(ACCEPTANCE_GATE, writers, reading));
  const own = features[standings.indexOf("barred")];
  if (own) refuse("own-work", { feature: own.slug, gate: ACCEPTANCE_GATE });
  return { selfChecked: standings.includes("self-checked") };
}

/** A report counts only for the commit that the run judges. With no repository there is nothing to compare. */
export function checkCommit(
  { name, commit }: { name: string; commit: string },
  given: string | undefined,
  field: string,
) {
  if (given === undefined || given.length < 7 || !commit.startsWith(given.toLowerCase())) {
    refuse("other-commit", { field, repository: name, expected: commit });
  }
}
