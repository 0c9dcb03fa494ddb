import type { DevilsAdvocateOutput } from "@/lib/domain/grilling/outputs";
import { orClaim } from "./decisions";
import { draftQuestion } from "./draft-question";
import { type Gap, gapsOf } from "./gaps";
import { planOf } from "./plan";
import type { Sheet } from "./sheet";
import { citeAnswer } from "./stances";

type Attack = DevilsAdvocateOutput["attacks"][number];

const MOST_ATTACKS = 30;
const MOST_QUESTIONS = 3;

const CATEGORIES: [Attack["category"], RegExp][] = [
  [
    "security",
    /secur|privacy|personal data|password|authenticat|authori[sz]|leak|reveal|expos|fraud|spoof|consent|injection|不正|漏[洩え]|個人情報|位置情報|なりすま|代理|認証|権限/i,
  ],
  [
    "scalability",
    /\bscal(?:e|ing|ab)|performance|\b(?:load|slow|size|large|volume|peak|quota|limits?|uploads?)\b|性能|負荷|大量|容量|集中|遅[いく延]/i,
  ],
  ["regression", /\b(?:existing|legacy|backwards?|breaks?|regress\w*|migrat\w+)\b|既存|互換|移行/i],
];

function attackOf({ point, title, level, why, stance }: Gap, { say, quote, sentences }: Sheet): Attack {
  const guessed = CATEGORIES.find(([, cue]) => cue.test(point.subject))?.[0] ?? "architecture";
  return {
    category: point.kind === "rule" ? "constitution" : guessed,
    severity: level,
    title,
    detail: sentences([
      say(`why.${why}`, { number: stance?.answer.number ?? 0 }),
      point.level && say("detail.level", { level: point.level }),
      ...(point.details ?? []).map(({ name, text }) => say(`detail.${name}`, { x: quote(text) })),
    ]),
    scopeChange: null,
    evidence: orClaim([...point.evidence, ...(stance ? [citeAnswer(stance.answer)] : [])], title),
  };
}

export function attack(sheet: Sheet): DevilsAdvocateOutput {
  const { say, quote, sentences } = sheet;
  const plan = planOf(sheet);
  const all = gapsOf(plan, sheet);
  const gaps = all.slice(0, MOST_ATTACKS);
  const [gravest] = gaps;
  // A prohibition that the plan touches is asked about however many graver risks there are.
  const prohibition = gaps.find(({ forbids }) => forbids);
  const toAsk = gaps.toSorted((one, other) => Number(other === prohibition) - Number(one === prohibition));
  const rules = all.filter(({ point }) => point.kind === "rule").length;
  const both = rules > 0 && rules < all.length ? "yes" : "no";

  const answered = plan.concerns.filter(({ key }) => !all.some(({ point }) => point.key === key));
  const checked = answered.slice(0, 29).map(({ subject }) => say("attack.answered", { x: quote(subject) }));

  return {
    summary: sentences([
      gravest ? say("attack.summary", { risks: all.length - rules, rules, both }) : say("attack.concede"),
      gravest && all.length > 1 && say("attack.gravest", { x: quote(gravest.point.subject) }),
      all.length > gaps.length && say("attack.more", { count: gaps.length }),
      say("attack.limit"),
    ]),
    attacks: gaps.map((gap) => attackOf(gap, sheet)),
    checked: [...checked, say("attack.compared", { risks: plan.concerns.length, rules: sheet.rules.length })],
    questions: toAsk
      .flatMap(({ question, level }) => (question && level !== "low" && sheet.isNew(question) ? [question] : []))
      .slice(0, MOST_QUESTIONS)
      .map((point) => draftQuestion(point, sheet, "risk")),
  };
}
