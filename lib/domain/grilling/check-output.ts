import type { z } from "zod";
import { type Problem, shapeProblems } from "../problem";
import { checkQuestion } from "../questions/check-question";
import type { QuestionDraft } from "../questions/question-draft";
import type { Brief } from "./brief";
import { evidenceChecker } from "./check-evidence";
import type { CheckedCitation, Citation } from "./citation";
import { critiqueProblems, judgementProblems, synthesisProblems } from "./output-rules";
import {
  type Critique,
  DevilsAdvocateOutput,
  OrchestratorOutput,
  type Proposal,
  ProposerOutput,
  type Synthesis,
  SynthesizerOutput,
} from "./outputs";

export type CheckedQuestion = Omit<QuestionDraft, "evidence"> & { evidence: CheckedCitation[] };

type Content =
  | ({ role: "orchestrator" } & Omit<OrchestratorOutput, "questions">)
  | { role: "proposer"; proposal: Proposal }
  | { role: "devils-advocate"; critique: Critique }
  | { role: "synthesizer"; synthesis: Synthesis };

export type CheckedOutput = Content & { questions: CheckedQuestion[] };

export interface OutputCheck {
  /** Null when the output does not even have the role's shape. */
  output: CheckedOutput | null;
  problems: Problem[];
}

function keyProblems(questions: QuestionDraft[], brief: Brief): Problem[] {
  const used = new Set([...brief.answers, ...brief.queue, ...brief.skipped].map(({ key }) => key));
  for (const key of ["agree", "missed-concern", "override"]) used.add(key);
  return questions.flatMap(({ key }, index): Problem[] => {
    const repeated = used.has(key);
    used.add(key);
    const message = `"${key}" is taken. Do not ask a point twice; give a new point a new key`;
    return repeated ? [{ code: "queue", path: `questions.${index}.key`, message }] : [];
  });
}

export function checkOutput(brief: Brief, raw: unknown): OutputCheck {
  const evidence = evidenceChecker(brief);
  const checked = <T extends { evidence: Citation[] }>(items: T[], path: string) =>
    items.map((item, index) => ({ ...item, evidence: evidence.check(item.evidence, `${path}.${index}`) }));

  function against<T extends { questions: QuestionDraft[] }>(
    schema: z.ZodType<T>,
    rules: (output: T, brief: Brief) => Problem[],
    keep: (output: Omit<T, "questions">) => Content,
  ): OutputCheck {
    const parsed = schema.safeParse(raw);
    if (!parsed.success) return { output: null, problems: shapeProblems(parsed.error) };
    const { questions, ...rest } = parsed.data;
    const output = { ...keep(rest), questions: checked(questions, "questions") };
    const problems = [
      ...rules(parsed.data, brief),
      ...questions.flatMap((question, index) => checkQuestion(question, `questions.${index}`)),
      ...keyProblems(questions, brief),
      ...evidence.problems,
    ];
    return { output, problems };
  }

  const { role } = brief;
  switch (role) {
    case "orchestrator":
      return against(OrchestratorOutput, judgementProblems, (rest) => ({ role, ...rest }));
    case "proposer":
      return against(
        ProposerOutput,
        () => [],
        (rest) => ({ role, proposal: { ...rest, decisions: checked(rest.decisions, "decisions") } }),
      );
    case "devils-advocate":
      return against(DevilsAdvocateOutput, critiqueProblems, (rest) => ({
        role,
        critique: { ...rest, attacks: checked(rest.attacks, "attacks") },
      }));
    case "synthesizer":
      return against(SynthesizerOutput, synthesisProblems, (rest) => ({
        role,
        synthesis: { ...rest, decisions: checked(rest.decisions, "decisions") },
      }));
  }
}
