import { db } from "@/lib/db/client";
import { loadFeatureGates, lockFeatures } from "@/lib/db/load-gates";
import { OptionalEvidence } from "@/lib/domain/findings/finding-input";
import { GateSpan } from "@/lib/domain/gates/gate-input";
import type { Gate } from "@/lib/domain/gates/gates";
import { checkGateMove, GATE_MOVES, gatesOfSpan, isSteppedOver } from "@/lib/domain/gates/moves";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import { type Acting, operation } from "../operation";
import { checkIfWanted } from "../verifier/start-check";
import { addRecord } from "./add-record";
import { askDons } from "./ask-don";
import { featureAt } from "./feature-at";
import { featuresTiedTo } from "./own-judgements";
import { judgesCode } from "./snapshot-at";
import { submittedCode } from "./submitted-code";
import { voidOwnChecks } from "./void-own-checks";

type Submission = { feature: string; gate: Gate; through?: Gate; note: string | null };

export async function recordSubmission(context: Acting, input: Submission, code?: Snapshot) {
  const featureId = await featureAt(context, input.feature);
  await lockFeatures(context.tx, await featuresTiedTo(context.tx, featureId));
  const feature = await loadFeatureGates(context.tx, featureId, context.now);
  const submissions = [];
  for (const gate of gatesOfSpan(feature, input.gate, input.through)) {
    if (gate !== input.gate && isSteppedOver(gate)) continue;
    const checked = checkGateMove("submit", feature, gate, context);
    const snapshot = judgesCode(gate) ? code : undefined;
    const id = await addRecord(context, feature, { gate, kind: "submitted", text: input.note, snapshot, ...checked });
    submissions.push({ id, gate });
  }
  await voidOwnChecks(context, featureId);
  await askDons(context, [featureId]);
  await checkIfWanted(context, featureId);
  return { id: submissions[0]?.id, submissions };
}

/** Hands in one gate, or several consecutive ones. A newer submission takes the place of an older one. */
export const submitGates = operation({
  within: "project",
  allow: GATE_MOVES.submit,
  input: GateSpan.extend({ note: OptionalEvidence }),
  prepare: async ({ feature }, { project }) => submittedCode(await featureAt({ tx: db(), project }, feature)),
  run: recordSubmission,
});
