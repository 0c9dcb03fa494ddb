import { z } from "zod";
import { type LoadedFeature, loadFeatureGates, lockFeatures } from "@/lib/db/load-gates";
import { GateSpan } from "@/lib/domain/gates/gate-input";
import { currentGate } from "@/lib/domain/gates/standing";
import { orElse } from "@/lib/domain/input";
import { resultOf } from "@/lib/domain/refusal";
import { type Signature, signatureOf } from "@/lib/domain/signature";
import type { Check } from "@/lib/domain/verifier/check";
import { LIVE_ERRAND, startErrand } from "../errands/errand-rows";
import { featureAt } from "../gates/feature-at";
import { type Acting, operation } from "../operation";
import { planCheck } from "./plan-check";

/** A feature has one verifier at a time. */
function send(context: Acting, feature: LoadedFeature, subject: Check, sentBy: Signature, replace = false) {
  const place = { projectId: context.project.id, heistId: feature.keeperId, featureId: feature.id, slot: feature.id };
  return startErrand(context, { role: "verifier", ...place, subject, sentBy, replace });
}

/** The writer may send it too, since it is the run that judges, and a "not met" stays on the board. */
export const startCheck = operation({
  within: "project",
  allow: "file",
  input: GateSpan.extend({ whole: orElse(z.boolean(), false) }),
  async run(context, { gate, through, whole, ...input }) {
    const featureId = await featureAt(context, input.feature);
    await lockFeatures(context.tx, [featureId]);
    const feature = await loadFeatureGates(context.tx, featureId, context.now);
    const plan = await planCheck(context, feature, gate, through ?? gate);
    const check = plan.task === "audit" ? { ...plan, whole } : plan;
    return {
      runId: await send(context, feature, check, signatureOf(context.actor)),
      task: check.task,
      gates: check.gates,
    };
  },
});

/** Sends the verifier to a locked feature if the project wants that and something waits for it. It never refuses. */
export async function checkIfWanted(context: Acting, featureId: string, sentBy = signatureOf(context.actor)) {
  const { tx, now, project } = context;
  if ((await tx.project.count({ where: { id: project.id, checksByItself: true } })) === 0) return;
  const planned = await resultOf(async () => {
    const feature = await loadFeatureGates(tx, featureId, now);
    const gate = currentGate(feature.gates);
    if (!gate || feature.heistStatus !== "active" || gate.claimed < gate.blocking) return null;
    return { feature, check: await planCheck(context, feature, gate.number) };
  });
  if (!planned.ok || !planned.value) return;
  const { feature, check } = planned.value;

  const live = await tx.agentRun.findFirst({
    where: { ...LIVE_ERRAND, role: "verifier", slot: featureId },
    select: { subject: true },
  });
  if ((live?.subject as Check | undefined)?.causes.every((cause) => check.causes.includes(cause))) return;
  // An audit that came out incomplete is not run over and over: that takes a person's decision.
  const audited =
    check.task === "audit" && (await tx.audit.count({ where: { featureId, causeId: { in: check.causes } } }));
  if (!audited) await send(context, feature, check, sentBy, true);
}
