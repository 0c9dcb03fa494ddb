import { db } from "@/lib/db/client";
import { loadAcceptance } from "@/lib/db/load-acceptance";
import { loadFeatureGates } from "@/lib/db/load-gates";
import type { AcceptanceRecord } from "@/lib/domain/acceptance/record";
import { judged } from "@/lib/domain/acceptance/scope";
import { ACCEPTANCE_GATE, verdictOf } from "@/lib/domain/acceptance/steps";
import { gateObstacle } from "@/lib/domain/gates/moves";
import { refusalIn } from "@/lib/domain/refusal";
import { translator } from "@/lib/i18n/translator";
import { featureSnapshot } from "../audit/feature-snapshot";
import { addRecord } from "../gates/add-record";
import { recordVerdict } from "../gates/record-verdict";
import type { Acting } from "../operation";
import { asAgent } from "./locked-run";
import { requireAudited } from "./require-audited";

/** Writes a locked run's verdict, and what follows from it at gate 18. Only `passed` passes that gate. */
export async function endRun(context: Acting, run: AcceptanceRecord, given: AcceptanceRecord["cutShort"]) {
  const { tx, now, project, record } = context;
  const { id, number, heistId, featureId, live, steps } = run;
  const feature = featureId === null ? null : await loadFeatureGates(tx, featureId, now);
  const earned = verdictOf(run);
  const moved =
    feature &&
    (judged(feature).workId !== run.features[0]?.workId ||
      gateObstacle("judge", feature, ACCEPTANCE_GATE, context, "acceptance"));
  const cutShort = given ?? (earned === "passed" && moved ? "outdated" : null);
  const verdict = cutShort && earned === "passed" ? "incomplete" : earned;

  await tx.acceptanceRun.updateMany({ where: { id }, data: { verdict, cutShort, endedAt: now } });
  const data = { number, feature: feature?.slug ?? null, verdict, cutShort };
  record({ kind: "acceptance.ended", heistId, subjectId: id, data });
  if (!feature) return { verdict };

  const modes = Object.values(run.plan);
  const count = (mode: string) => modes.filter((one) => one === mode).length;
  const words = { number, verdict, live: String(live), attested: count("attested"), reported: count("reported") };
  const evidence = translator(project.language)("acceptance.filed.gate", words);
  const facts = { gate: ACCEPTANCE_GATE, selfChecked: steps.some((step) => step.selfChecked) } as const;
  const snapshot = run.snapshot ?? undefined;
  const findingId = steps.find(({ status }) => status === "failed")?.findingIds[0];
  if (verdict === "passed") {
    await recordVerdict(context, {
      ...facts,
      featureId: feature.id,
      met: true,
      evidence,
      snapshot,
      basis: "acceptance",
    });
  } else if (findingId && !given) {
    await addRecord(context, feature, { ...facts, kind: "not-met", text: evidence, findingId, snapshot });
  }
  return { verdict };
}

/** A run may have waited for days, so the audited files are looked at once more. A fetch that fails gives no pass. */
async function isStillAudited(run: AcceptanceRecord): Promise<boolean> {
  const [feature] = run.features;
  if (!run.featureId || !feature || verdictOf(run) !== "passed") return true;
  try {
    await requireAudited(feature, await featureSnapshot(feature.id));
    return true;
  } catch (error) {
    if (refusalIn(error)) return false;
    throw error;
  }
}

/** Ends a run in which nothing more will run. */
export async function concludeAcceptance(id: string): Promise<void> {
  const audited = await isStillAudited(await loadAcceptance(db(), id));
  await asAgent(id, async (context, run) => run.verdict ?? endRun(context, run, audited ? null : "outdated"));
}
