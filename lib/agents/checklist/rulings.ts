import type { CheckedAttack, Risk, Ruling } from "@/lib/domain/grilling/outputs";
import type { DonsView } from "./dons-view";
import type { Gap } from "./gaps";
import type { Sheet } from "./sheet";
import { isUnread, type Stance, stanceOn } from "./stances";

export interface Ruled {
  attack: CheckedAttack;
  ruling: Ruling;
  /** The Don's answer to the Devil's Advocate's question about it. */
  reply: Stance | null;
}

type Judgement = Pick<Ruling, "ruling" | "reason" | "unresolved">;

export function riskOf(level: CheckedAttack["severity"] | null | undefined): Risk {
  return level === "critical" ? "high" : (level ?? "medium");
}

/** What the Don said about this one attack outweighs what they said about all of them. */
function byAnswer({ answer, effect, outcome }: Stance, risk: Risk, { say }: Sheet): Judgement {
  const reason = say("stance.numbered", { number: answer.number, outcome });
  const left = (mitigation: string, size = risk) => ({ risk: size, mitigation: say(`mitigation.${mitigation}`) });
  if (effect === "dismisses") return { ruling: "invalid", reason, unresolved: null };
  if (effect === "blocks") return { ruling: "valid", reason, unresolved: left("blocked", "high") };
  if (effect === "carries") return { ruling: "valid", reason, unresolved: left("carried") };
  return { ruling: "valid", reason, unresolved: effect === "doubts" ? left("open") : null };
}

function byView({ severity }: CheckedAttack, gap: Gap | undefined, { agreement }: DonsView, { say }: Sheet): Judgement {
  const ruling = agreement === "agree" || agreement === null ? "valid" : "partly-valid";
  // No view of the attack as a whole lifts a standing rule, or shows that the plan keeps it.
  if (gap?.point.kind === "rule") {
    return {
      ruling,
      reason: say("ruling.rule"),
      unresolved: { risk: riskOf(severity), mitigation: say("mitigation.rule") },
    };
  }
  const reason = say("ruling.view", { said: agreement ?? "other" });
  if (agreement === "disagree") return { ruling: "invalid", reason, unresolved: null };
  return { ruling, reason, unresolved: { risk: riskOf(severity), mitigation: say("mitigation.open") } };
}

export function ruleOnAttacks(gaps: Gap[], view: DonsView, sheet: Sheet): Ruled[] {
  return (sheet.brief.critique?.attacks ?? []).map((attack, index) => {
    const gap = gaps.find(({ title }) => title.trim() === attack.title);
    const reply = gap?.question ? stanceOn(gap.question, sheet) : null;
    const earlier = gap?.stance;
    const standing = earlier && gap.why === "wrong" ? { ...earlier, effect: "doubts" as const } : earlier;
    const decisive = reply ?? (gap?.why === "blocked" || gap?.why === "wrong" ? standing : null);
    const judgement = decisive ? byAnswer(decisive, riskOf(attack.severity), sheet) : byView(attack, gap, view, sheet);
    const last = reply ?? earlier;
    const words = last && isUnread(last) ? last.outcome : null;
    const unresolved = judgement.unresolved && {
      ...judgement.unresolved,
      mitigation: sheet.sentences([words, words && sheet.say("mitigation.unread"), judgement.unresolved.mitigation]),
    };
    const repeatsAnswer = earlier?.answer.step === "idea" ? earlier.answer.number : null;
    return { attack, reply, ruling: { attack: index + 1, ...judgement, unresolved, repeatsAnswer } };
  });
}
