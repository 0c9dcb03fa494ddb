import { z } from "zod";
import { loadFinding } from "@/lib/db/load-findings";
import { lockFeatures } from "@/lib/db/load-gates";
import { findingKey } from "@/lib/domain/findings/finding";
import { GateAddress } from "@/lib/domain/gates/gate-input";
import { MOST_RETURNS_ALLOWED } from "@/lib/domain/implementer/returns";
import { Id, OptionalProse, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { firstCharacters } from "@/lib/domain/shorten";
import { signatureOf } from "@/lib/domain/signature";
import { startErrand } from "../errands/errand-rows";
import { featureAt } from "../gates/feature-at";
import { type Acting, operation } from "../operation";
import { returnsAt } from "./load-returns";
import { loadTask, obstacleToSending, type Task, type TaskAddress } from "./task";

/** Never the agent's words: `git am` would take a diff in a message for part of the patch. */
function subjectOf({ feature, gate, finding }: Task): string {
  const words = finding ? `Fix ${findingKey(finding.number)}: ${finding.title}` : `Gate ${gate}: ${feature.title}`;
  return firstCharacters(words.replace(/[\s\p{Cc}]+/gu, " "), 100).trim();
}

async function send(context: Acting, address: TaskAddress, note: string | null) {
  const { tx, now, actor, project, record } = context;
  const { featureId, gate, findingId } = address;
  await lockFeatures(tx, [featureId]);
  const task = await loadTask(context, address);
  const obstacle = await obstacleToSending(context, task);
  if (obstacle) refuse(obstacle.code, obstacle.values);

  const { slug, keeperId: heistId } = task.feature;
  const sentBy = signatureOf(actor);
  const errand = { projectId: project.id, heistId, featureId, slot: featureId, subject: address, sentBy };
  const runId = await startErrand(context, { ...errand, role: "implementer" });
  const number = (await tx.implementation.count({ where: { featureId } })) + 1;
  const data = { ...address, runId, number, note, subject: subjectOf(task), sentBy, sentAt: now };
  await tx.implementation.createMany({ data });
  record({
    kind: "implementer.sent",
    heistId,
    subjectId: runId,
    data: { feature: slug, number, gate, findingId, note: note && maskSecrets(note) },
  });
  return { runId, feature: slug, number };
}

export const implementGate = operation({
  within: "project",
  allow: "implement",
  input: GateAddress.extend({ note: OptionalProse }),
  run: async (context, { feature, gate, note }) =>
    send(context, { featureId: await featureAt(context, feature), gate, findingId: null }, note),
});

export const implementFix = operation({
  within: "findingId",
  allow: "implement",
  input: z.object({ findingId: Id, note: OptionalProse }),
  async run(context, { findingId, note }) {
    const { returnFeatureId: featureId, returnTo } = await loadFinding(context.tx, findingId);
    if (returnTo.feature === BASELINE) refuse("not-a-code-finding");
    return send(context, { featureId, gate: returnTo.gate, findingId }, note);
  },
});

/** A person's answer once the returns are used up. A token cannot give it, or a script could go round for ever. */
export const letImplementerGoOn = operation({
  within: "project",
  allow: "implement",
  input: GateAddress,
  async run(context, { feature, gate }) {
    const { tx, now, actor, record } = context;
    if (actor.token) refuse("needs-person");
    const featureId = await featureAt(context, feature);
    await lockFeatures(tx, [featureId]);
    const { capped, count, limit } = await returnsAt(tx, featureId, gate);
    if (!capped) refuse("returns-left", { count, limit });

    const key = { featureId, gate };
    const update = { after: await tx.implementation.count({ where: { featureId } }) };
    await tx.implementerLeave.upsert({ where: { featureId_gate: key }, create: { ...key, ...update }, update });
    const { keeperId: heistId } = (await loadTask({ tx, now }, { ...key, findingId: null })).feature;
    record({ kind: "implementer.let-go-on", heistId, subjectId: featureId, data: { feature, gate, returns: count } });
    return { returns: 0, limit };
  },
});

export const setImplementerReturns = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, returns: z.int().min(1).max(MOST_RETURNS_ALLOWED) }),
  async run({ tx, project, record }, { returns }) {
    await tx.project.updateMany({ where: { id: project.id }, data: { implementerReturns: returns } });
    record({ kind: "project.implementer-returns-set", data: { returns } });
    return { returns };
  },
});
