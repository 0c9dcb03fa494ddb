import { type LoadedFeature, loadFeatureGates, lockFeatures } from "@/lib/db/load-gates";
import type { Gate } from "@/lib/domain/gates/gates";
import { type Basis, CONFIRMED_BY, checkGateMove, gatesOfSpan, submissionJudged } from "@/lib/domain/gates/moves";
import { specificationDigest } from "@/lib/domain/gates/specification-digest";
import { refuse } from "@/lib/domain/refusal";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import type { Severity } from "@/lib/domain/severity";
import { featureNamed } from "../features/feature-named";
import { insertFinding } from "../findings/file-finding";
import type { Acting } from "../operation";
import { addRecord } from "./add-record";
import { askDons } from "./ask-don";
import { checkSubmissionSeen } from "./check-submission-seen";
import { judgesCode } from "./snapshot-at";

export interface Verdict {
  featureId: string;
  gate: Gate;
  /** The last of several consecutive gates that are met. */
  through?: Gate;
  met: boolean;
  evidence: string;
  snapshot?: Snapshot | null;
  /** A whole audit is `met` even with findings: they hold gate 8, and the pass stands once they are tolerated. */
  basis?: Basis;
  /** For an acceptance run in which a writer attested a step. */
  selfChecked?: boolean;
  /** The submissions that the checker looked at, where the caller knows them. */
  submissionIds?: string[];
  /** The same for the specification. */
  specificationDigest?: string;
  /** For "not met": a finding that is already filed, or else what to file. It returns to this gate unless told. */
  findingId?: string;
  returnTo?: { feature: string | null; gate: Gate };
  title?: string | null;
  severity?: Severity;
}

const MOST_TITLE_CHARACTERS = 120;

function titleFrom(evidence: string): string {
  const characters = [...(evidence.trim().split(/[\r\n]/)[0] ?? "")];
  return characters.slice(0, MOST_TITLE_CHARACTERS).join("") + (characters.length > MOST_TITLE_CHARACTERS ? "…" : "");
}

async function fileReturn(context: Acting, feature: LoadedFeature, verdict: Verdict) {
  const { gate, evidence, title, severity = "medium" } = verdict;
  const returnTo = { feature: verdict.returnTo?.feature ?? feature.slug, gate: verdict.returnTo?.gate ?? gate };
  if (returnTo.gate > gate) refuse("return-gate-later", { field: "returnTo", gate });
  const facts = { title: title ?? titleFrom(evidence), severity, evidence, path: null, line: null };
  return insertFinding(context, { ...facts, returnTo, foundIn: feature.slug, heist: null }, feature.keeperId);
}

/** The only way that a checker's pass is written. All of an action's gates are recorded, or none. */
export async function recordVerdict(context: Acting, verdict: Verdict) {
  const { tx, now } = context;
  const { featureId, met, evidence, snapshot, basis = "plain", submissionIds, returnTo } = verdict;
  if (evidence.trim() === "") refuse("required", { field: "evidence" });
  const other = !met && returnTo?.feature ? [(await featureNamed(context, returnTo.feature, "returnTo")).id] : [];
  await lockFeatures(tx, [featureId, ...other]);
  const feature = await loadFeatureGates(tx, featureId, now);
  const gates = gatesOfSpan(feature, verdict.gate, verdict.through);
  if (!met && gates.length > 1) refuse("not-met-is-one-gate", { field: "through" });

  const verdicts = [];
  let finding: { id: string; key: string } | null = null;
  for (const gate of gates) {
    const selfChecked = checkGateMove("judge", feature, gate, context, basis).selfChecked || !!verdict.selfChecked;
    const read = judgesCode(gate) ? null : verdict.specificationDigest;
    if (read && read !== specificationDigest(feature)) refuse("stale-specification", { feature: feature.slug });
    const submissionId = submissionJudged(feature, gate, basis);
    // An audit and an acceptance run keep track of what they judged, and a confirmation rests on no submission.
    const isTold = submissionIds || (basis === "plain" && !CONFIRMED_BY[gate]);
    if (submissionId && isTold) await checkSubmissionSeen(tx, feature, gate, submissionId, submissionIds);
    if (!met && !verdict.findingId) finding = await fileReturn(context, feature, verdict);
    const id = await addRecord(context, feature, {
      ...{ gate, kind: met ? "met" : "not-met", text: evidence, selfChecked, submissionId },
      findingId: finding?.id ?? verdict.findingId,
      snapshot: snapshot ?? undefined,
    });
    verdicts.push({ id, gate, selfChecked });
  }
  await askDons(context, [featureId]);
  return { met, verdicts, finding, selfChecked: verdicts.some(({ selfChecked }) => selfChecked) };
}
