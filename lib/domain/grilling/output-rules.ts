import type { Problem, ProblemCode } from "../problem";
import { IDEA_TOPICS } from "../questions/question-draft";
import type { Brief } from "./brief";
import type { DevilsAdvocateOutput, OrchestratorOutput, SynthesizerOutput } from "./outputs";

function when(broken: boolean, code: ProblemCode, path: string, message: string): Problem[] {
  return broken ? [{ code, path, message }] : [];
}

function verdictProblems({ verdict, settled, questions }: OrchestratorOutput, brief: Brief): Problem[] {
  if (brief.step !== "idea") return when(verdict !== null, "verdict", "verdict", "must be null: the idea step is over");

  const left = brief.queue.filter(({ key }) => !settled.some((item) => item.key === key)).length + questions.length;
  if (verdict === null) {
    return when(left === 0, "verdict", "verdict", "is required, since no question is left to ask");
  }
  return [
    ...when(
      left > 0 && verdict.result !== "REJECT",
      "verdict",
      "verdict",
      `must be null while questions wait (${left} do). Settle them with a reason, or let them be asked`,
    ),
    ...when(
      verdict.result === "CHALLENGE" && (verdict.refinedObjective ?? brief.objective) === brief.objective,
      "verdict",
      "verdict.refinedObjective",
      "must, with CHALLENGE, state an objective that differs from the original",
    ),
  ];
}

export function judgementProblems(output: OrchestratorOutput, brief: Brief): Problem[] {
  const { settled, questions } = output;
  return [
    ...settled.flatMap(({ key }, index) =>
      when(!brief.queue.some((item) => item.key === key), "queue", `settled.${index}.key`, `"${key}" is not waiting`),
    ),
    ...when(
      questions.length > brief.roomForQuestions,
      "queue",
      "questions",
      `may hold at most ${brief.roomForQuestions} new questions, but holds ${questions.length}`,
    ),
    ...questions.flatMap(({ topic }, index) =>
      when(
        brief.step === "idea" && !IDEA_TOPICS.includes(topic),
        "queue",
        `questions.${index}.topic`,
        `must be one of ${IDEA_TOPICS.join(", ")} in the idea step, but is ${topic}`,
      ),
    ),
    ...verdictProblems(output, brief),
  ];
}

export function critiqueProblems({ attacks, checked }: DevilsAdvocateOutput): Problem[] {
  return [
    ...when(
      attacks.length === 0 && checked.length === 0,
      "incomplete",
      "checked",
      "must say what you checked, since you concede",
    ),
    ...attacks.flatMap(({ category, scopeChange }, index) =>
      when(
        category === "idea" && !scopeChange,
        "incomplete",
        `attacks.${index}.scopeChange`,
        "must say how the proposal changed the scope. Otherwise the idea is settled, and not yours to attack",
      ),
    ),
  ];
}

export function isSameAnalogue(one: string, other: string): boolean {
  const fold = (name: string) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, "");
  return fold(one) === fold(other);
}

export function synthesisProblems(output: SynthesizerOutput, brief: Brief): Problem[] {
  const { rulings, analogues } = output;
  const attacks = brief.critique?.attacks ?? [];
  const ideaAnswers = brief.answers.filter(({ step }) => step === "idea").map(({ number }) => number);
  return [
    ...attacks.flatMap((_, index) => {
      const count = rulings.filter(({ attack }) => attack === index + 1).length;
      return when(
        count !== 1,
        "incomplete",
        "rulings",
        `must rule once on attack ${index + 1}, but does ${count} times`,
      );
    }),
    ...rulings.flatMap(({ attack, ruling, unresolved, repeatsAnswer }, index) => [
      ...when(!attacks[attack - 1], "incomplete", `rulings.${index}.attack`, `there is no attack ${attack}`),
      ...when(
        ruling === "invalid" && unresolved !== null,
        "incomplete",
        `rulings.${index}.unresolved`,
        "must be null for an invalid attack",
      ),
      ...when(
        repeatsAnswer !== null && !ideaAnswers.includes(repeatsAnswer),
        "incomplete",
        `rulings.${index}.repeatsAnswer`,
        `must be null or the number of an idea-step answer, but is ${repeatsAnswer}`,
      ),
    ]),
    ...brief.analogues.flatMap((name) =>
      when(
        !analogues.some((entry) => isSameAnalogue(entry.name, name)),
        "incomplete",
        "analogues",
        `must account for the dossier's analogue "${name}"`,
      ),
    ),
    ...when(
      output.bestAvailable && output.otherObjections.length === 0 && rulings.every(({ unresolved }) => !unresolved),
      "incomplete",
      "bestAvailable",
      "may be true only when an objection is left unresolved",
    ),
  ];
}
