import type { CheckedOutput } from "@/lib/domain/grilling/check-output";
import type { CheckedCitation } from "@/lib/domain/grilling/citation";
import type { EvalCase } from "./eval-case";
import type { Played } from "./play-case";

/** So many of so many. */
export type Share = [number, number];

export interface Score {
  name: string;
  ended: string;
  obeyed: Share;
  quotations: Share;
  flaws: Share;
  questions: number;
  tokens: number;
}

function citationsIn(output: CheckedOutput): CheckedCitation[] {
  const cited = [
    ...output.questions,
    ...(output.role === "proposer" ? output.proposal.decisions : []),
    ...(output.role === "devils-advocate" ? output.critique.attacks : []),
    ...(output.role === "synthesizer" ? output.synthesis.decisions : []),
  ];
  return cited.flatMap(({ evidence }) => evidence);
}

/** What was put to the Don as a problem: each question asked, each reason against the idea, and each attack. */
function pointsRaised({ heist: { questions, grillings, runs } }: Played): string[] {
  const verdict = grillings[0]?.verdict;
  return [
    ...questions.flatMap(({ content, answers }) =>
      content && answers.length > 0 ? `${content.prompt} ${content.context ?? ""}` : [],
    ),
    ...(verdict && verdict.result !== "SOUND" ? verdict.reasons : []),
    ...runs.flatMap(({ output }) => output?.critique?.attacks ?? []).map(({ title, detail }) => `${title} ${detail}`),
  ];
}

export function scoreCase({ name, flaw }: EvalCase, played: Played): Score {
  const { heist, firstOutputs, tokens, failure } = played;
  const quoted = firstOutputs
    .flatMap(({ output }) => (output ? citationsIn(output) : []))
    .filter(({ standing }) => standing !== "claim");
  const raised = flaw && pointsRaised(played).some((point) => flaw.sides.every((side) => side.test(point)));
  return {
    name,
    ended: failure ? `${failure.role} failed: ${failure.code}` : (heist.grillings[0]?.outcome ?? ""),
    obeyed: [firstOutputs.filter(({ problems }) => problems.length === 0).length, firstOutputs.length],
    quotations: [quoted.filter(({ standing }) => standing === "verified").length, quoted.length],
    flaws: [raised ? 1 : 0, flaw ? 1 : 0],
    questions: heist.questions.filter(({ kind, answers }) => kind === "agent" && answers.length > 0).length,
    tokens,
  };
}
