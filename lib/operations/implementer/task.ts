import { loadFinding } from "@/lib/db/load-findings";
import { type LoadedFeature, loadFeatureGates } from "@/lib/db/load-gates";
import type { FindingState, Occasion } from "@/lib/domain/findings/finding";
import { obstacleTo } from "@/lib/domain/findings/moves";
import type { Gate } from "@/lib/domain/gates/gates";
import { gateObstacle } from "@/lib/domain/gates/moves";
import { takesCode } from "@/lib/domain/implementer/returns";
import type { Refusal, RefusalCode } from "@/lib/domain/refusal";
import { isSeated, LIVE_ERRAND } from "../errands/errand-rows";
import type { Reading } from "../operation";
import { returnsAt } from "./load-returns";

/** One gate of a feature, or one finding at its return gate. */
export interface Task {
  feature: LoadedFeature;
  gate: Gate;
  finding: FindingState | null;
}

export type TaskAddress = { featureId: string; gate: Gate; findingId: string | null };

export async function loadTask({ tx, now }: Pick<Reading, "tx" | "now">, address: TaskAddress): Promise<Task> {
  const { featureId, gate, findingId } = address;
  const finding = findingId === null ? null : await loadFinding(tx, findingId);
  return { feature: await loadFeatureGates(tx, featureId, now), gate, finding };
}

const refusal = (code: RefusalCode, values: Refusal["values"] = {}): Refusal => ({ code, values });

/** Why this actor could not hand the task in by hand, or null. The implementer can do no more than its sender. */
export function obstacleToHandIn({ feature, gate, finding }: Task, occasion: Occasion): Refusal | null {
  if (!finding) return gateObstacle("submit", feature, gate, occasion);
  if (feature.removed) return refusal("feature-removed", { feature: feature.slug });
  if (feature.heistStatus !== "active") return refusal("heist-not-active", { status: feature.heistStatus });
  // The sender is on record as a writer only of the feature that the finding returns to.
  if (finding.returnFeatureId !== feature.id || finding.returnTo.gate <= 2) return refusal("not-a-code-finding");
  return obstacleTo("claim", finding, occasion);
}

/** The operations enforce it, and the panels explain it. */
export async function obstacleToSending(context: Reading, task: Task): Promise<Refusal | null> {
  const { tx, project } = context;
  const { feature, gate, finding } = task;
  if (!finding && !takesCode(gate)) return refusal("not-a-code-gate", { gate });
  const obstacle = obstacleToHandIn(task, context);
  if (obstacle) return obstacle;
  if (!feature.hasRepository) return refusal("nothing-to-edit");
  if (!(await isSeated(tx, { projectId: project.id, role: "implementer" }))) return refusal("no-implementer");
  const live = await tx.agentRun.count({ where: { ...LIVE_ERRAND, role: "implementer", featureId: feature.id } });
  if (live > 0) return refusal("implementer-at-work", { feature: feature.slug });
  const { capped, count } = await returnsAt(tx, feature.id, gate);
  return capped ? refusal("returns-capped", { count, gate }) : null;
}
