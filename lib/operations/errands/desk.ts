import type { z } from "zod";
import type { Writing } from "@/lib/db/transact";
import type { JsonObject } from "@/lib/domain/json";
import type { Problem } from "@/lib/domain/problem";
import type { Errand, Section } from "@/lib/domain/runs/errand";
import type { Failure } from "@/lib/domain/runs/failure";
import type { ToolName } from "@/lib/domain/runs/trace";
import type { ToolLimits } from "@/lib/models/tool-session";
import type { Reader } from "@/lib/workspace/reader";

/** A tool of a role's own. Only a model gets it. */
export interface DeskTool {
  description: string;
  input: z.ZodObject;
  /** The input has passed `input`. `path` is shown to members, so it names only what really exists. */
  run(input: never): Promise<{ text: string; path?: string | null; refused?: boolean }>;
}

export interface Equipment {
  sections: Section[];
  task?: string;
  /** Gives the three read-only tools. */
  reader?: Reader | null;
  /** Added to those, or put in their place. */
  tools?: Partial<Record<ToolName, DeskTool>>;
  limits?: Partial<ToolLimits>;
  /** The output of the checklist, for a role that it can fill. */
  byRules?(): unknown;
  /** Called when a worker's attempt is over, before its output is checked. */
  release?(): Promise<void>;
}

/** Writes what follows from an output, with the errand's heists locked. What it returns is kept with the run. */
export type Acceptance = (writing: Writing) => Promise<JsonObject>;

/** All that is particular to one role's errands. A refusal from any part fails the run and stalls nothing. */
export interface Desk<Subject = unknown, Output = unknown> {
  schema(errand: Errand<Subject>): z.ZodType<Output>;
  /** Before each attempt, outside any transaction. */
  equip(errand: Errand<Subject>): Promise<Equipment>;
  /** Outside any transaction. Problems go back for repair; a failure ends the attempt. */
  check?(errand: Errand<Subject>, output: Output): Promise<Problem[] | Failure>;
  /** Slow work comes first, outside any transaction. It may be done for an attempt that proves outdated. */
  accepting(errand: Errand<Subject>, output: Output): Promise<Acceptance>;
  /** In the transaction in which the run fails, or with null is cancelled. */
  givenUp?(writing: Writing, errand: Errand<Subject>, failure: Failure | null): Promise<void>;
}
