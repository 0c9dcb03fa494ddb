import type { Gate } from "@/lib/domain/gates/gates";
import type { GateStep } from "@/lib/domain/gates/next-step";
import { translator } from "@/lib/i18n/translator";
import { listWork } from "@/lib/operations/gates/list-work";
import { perform, type Session } from "../tool";

export function gateInWords(gate: Gate) {
  const t = translator("en");
  return { name: t(`board.gates.${gate}`), condition: t(`gates.conditions.${gate}`) };
}

const WAITS_FOR: Record<Exclude<GateStep, "don">, string> = {
  submit: "An implementer has to meet the gate's condition and submit it.",
  fix: "An implementer has to fix its blocking findings and claim each fix.",
  check: "A checker has to give a verdict.",
  recheck: "A checker has to judge the claimed fixes.",
  audit: "The security audit has to be run, by the verifier or by a person.",
  owner: "An owner has to confirm it in person.",
  engineer: "An engineer has to confirm it in person.",
  acceptance: "A person has to start an acceptance run.",
  accepting: "An acceptance run is under way.",
};

const A_DECISION = "A person has to decide first: on a request for a tolerance, or as the second on a ruling.";

type Listed = Extract<Awaited<ReturnType<typeof listWork>>, { ok: true }>["value"]["features"][number];

function checkersOrder({ step, gate, ownWork, verifier }: Listed): string | null {
  if (ownWork || verifier === "at-work") return null;
  if (step === "check") return "Call read_feature and open_snapshot, read the code, then give_verdict.";
  if (gate === 8 && (step === "audit" || step === "recheck")) return verifier === "idle" ? "Call send_verifier." : null;
  // What acceptance found shows only in the running product.
  if (step !== "recheck" || gate === 18) return null;
  return "Call read_feature and open_snapshot, then judge_finding for each claimed fix.";
}

function orderFor({ scope }: Session, work: Listed): string | null {
  if (work.awaitsDecision) return null;
  if (scope === "check") return checkersOrder(work);
  if (scope !== "implement") return null;
  if (work.step === "submit") return "Call read_feature, meet the gate's condition, then submit_gate.";
  return work.step === "fix" ? "Call read_feature, fix each open finding, then claim_fix for it." : null;
}

/** The unfinished features, those first that this token can move. Only they have a `todo`. */
export async function workOf(session: Session) {
  const { heists, features } = await perform(session, listWork, {});
  const all = features.map((work) => {
    const { feature, title, heist, gate, step, blocking, undecided, awaitsDecision } = work;
    const todo = orderFor(session, work);
    const except =
      undecided.length > 0 ? ` Leave those that wait for a person's decision: ${undecided.join(", ")}.` : "";
    const standing = todo ? { todo: todo + except } : { waitsFor: awaitsDecision ? A_DECISION : WAITS_FOR[step] };
    return { feature, title, heist, gate, gateName: gateInWords(gate).name, step, blocking, ...standing };
  });
  const yours = all.filter((work) => "todo" in work);
  return { heists, yours, features: [...yours, ...all.filter((work) => !("todo" in work))] };
}
