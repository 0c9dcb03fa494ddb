import type { GrillingState, HeistState } from "../heists/heist-state";
import { isOwnKind } from "../questions/own-questions";
import { questionsOf } from "../questions/queue";
import { outputsOf } from "../runs/heist-runs";
import type { Step } from "./brief";
import type { ConcludedAnswer, Conclusions, Consent, Objection } from "./conclusions";
import { isSameAnalogue } from "./output-rules";

/** Put together by code from what was accepted and answered. No agent writes the conclusions. */
export function drawConclusions(heist: HeistState, grilling: GrillingState, consent: Consent | null): Conclusions {
  const { critique, synthesis } = outputsOf(heist, grilling);
  const { verdict, objective } = grilling;
  if (!verdict || !critique || !synthesis) throw new Error("Conclusions were asked for before the synthesis.");

  const ruled = critique.attacks.flatMap(({ title, severity }, index) =>
    synthesis.rulings.filter(({ attack }) => attack === index + 1).map((ruling) => ({ title, severity, ...ruling })),
  );
  const settled = ruled.filter(({ unresolved }) => unresolved === null);
  const unresolved: Objection[] = [
    ...ruled.flatMap(({ title, severity, repeatsAnswer, unresolved: left }) =>
      left ? [{ title, severity, repeatsAnswer, ...left }] : [],
    ),
    ...synthesis.otherObjections.map((objection) => ({ ...objection, severity: null, repeatsAnswer: null })),
  ];
  const bestAvailable = synthesis.bestAvailable || unresolved.some(({ severity }) => severity === "critical");

  const answered = questionsOf(heist, grilling)
    .flatMap(({ number, answers, ...question }) => {
      const answer = answers.at(-1);
      return answer && number !== null ? [{ ...question, number, answer }] : [];
    })
    .sort((one, other) => one.number - other.number);
  const answersIn = (...steps: Step[]): ConcludedAnswer[] =>
    answered.flatMap(({ number, step, content, answer: { optionId, text, unknown, byName } }) => {
      if (!content || !step || !steps.includes(step)) return [];
      const option = content.options.find(({ id }) => id === optionId);
      const chosen = option ? { label: option.label, description: option.description } : null;
      const raisedAgain = settled.filter(({ repeatsAnswer }) => repeatsAnswer === number).map(({ title }) => title);
      return [{ number, prompt: content.prompt, chosen, text, unknown, by: byName, raisedAgain }];
    });

  const unused = synthesis.analogues.filter(({ used }) => !used);
  return {
    endedBecause: bestAvailable ? "best-available-consensus" : "single-pass-complete",
    objective,
    verdict,
    ideaAnswers: answersIn("idea"),
    designAnswers: answersIn("proposal", "attack"),
    donsView: answered.flatMap(({ kind, number, answer: { optionId, text, unknown } }) =>
      isOwnKind(kind) ? [{ kind, number, optionId, text, unknown }] : [],
    ),
    closingAnswers: answersIn("synthesis"),
    solution: synthesis.solution,
    decisions: synthesis.decisions,
    rejected: [
      ...synthesis.alternatives
        .filter(({ title }) => !unused.some(({ name }) => isSameAnalogue(name, title)))
        .map((alternative) => ({ ...alternative, analogue: false })),
      ...unused.map(({ name, reason }) => ({ title: name, reason, analogue: true })),
    ],
    resolved: settled
      .filter(({ repeatsAnswer }) => repeatsAnswer === null)
      .map(({ title, severity, ruling, reason }) => ({ title, severity, ruling, reason })),
    unresolved,
    consent,
  };
}
