import type { Tool as Listing } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { Scope } from "@/lib/domain/access";
import { parseInput } from "@/lib/domain/input";
import type { Language } from "@/lib/domain/language";
import { unwrap } from "@/lib/domain/refusal";
import type { Caller, ProjectFacts } from "@/lib/operations/authorize";
import type { Operation } from "@/lib/operations/operation";

/** What one request's token implies. */
export interface Session {
  caller: Caller;
  project: ProjectFacts;
  scope: Scope;
  /** False for a CI token, which can hold no seat. */
  hasOwner: boolean;
  /** For refusals. */
  language: Language;
}

export interface Call extends Session {
  /** Fires when the client leaves. */
  signal: AbortSignal;
}

/** Data with what to do next, or text that must reach the agent unescaped, so that it can be quoted. */
export type Reply = { next: string; [field: string]: unknown } | string;

export interface Tool {
  listing: Listing;
  scopes: readonly Scope[];
  call(call: Call, input: unknown): Promise<Reply>;
}

interface Spec<S extends z.ZodObject> {
  name: string;
  title: string;
  description: string;
  scopes: readonly Scope[];
  /** No tool removes anything: a write only adds to the record. `repeatable` is one that counts once if sent twice. */
  effect: "reads" | "writes" | "repeatable";
  input: S;
  /** Fields that are checked but not offered. */
  unlisted?: string[];
  run(call: Call, input: z.output<S>): Promise<Reply>;
}

export function tool<S extends z.ZodObject>(spec: Spec<S>): Tool {
  const { name, title, description, scopes, effect, input, unlisted = [], run } = spec;
  const { $schema: _, ...schema } = z.toJSONSchema(input, {
    io: "input",
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  for (const field of unlisted) delete schema.properties?.[field];
  const annotations = {
    readOnlyHint: effect === "reads",
    destructiveHint: false,
    idempotentHint: effect !== "writes",
    openWorldHint: false,
  };
  return {
    listing: { name, title, description, inputSchema: schema as Listing["inputSchema"], annotations },
    scopes,
    call: (call, raw) => run(call, parseInput(input, raw)),
  };
}

/** Calls an operation as the token, in the token's project. */
export async function perform<Input, Value>(
  { caller, project }: Session,
  operation: Operation<Input, Value>,
  input: Omit<NoInfer<Input>, "project">,
): Promise<Value> {
  return unwrap(await operation(caller, { ...input, project: project.slug } as Input));
}
