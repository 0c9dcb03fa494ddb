import type { ZodError } from "zod";

/** A rule that an agent's output broke. The message is written for the agent, which gets it back to repair. */
export interface Problem {
  code: ProblemCode;
  /** The field, such as `questions.0.options.1.label`. */
  path: string;
  message: string;
}

export type ProblemCode =
  "shape" | "several-questions" | "options" | "quotation" | "evidence" | "queue" | "verdict" | "incomplete";

export function shapeProblems({ issues }: ZodError): Problem[] {
  return issues.map(({ path, message }) => ({ code: "shape", path: path.join("."), message }));
}
