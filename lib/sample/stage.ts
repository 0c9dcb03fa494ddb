import { keepHeld } from "@/lib/agents/run-held";
import type { Delivery } from "@/lib/db/transact";
import type { Scope } from "@/lib/domain/access";
import { type Result, unwrap } from "@/lib/domain/refusal";
import type { SampleText } from "@/lib/domain/sample/sample";
import type { Caller } from "@/lib/operations/authorize";
import { createToken } from "@/lib/operations/projects/create-token";
import { revokeToken } from "@/lib/operations/projects/revoke-token";

/** What each part of the sample is made with. */
export interface Stage {
  owner: Caller;
  ownerId: string;
  project: string;
  text: SampleText;
}

/**
 * Does some work under a token whose name says that it is the sample's, and revokes it. The checker's is a CI token,
 * which counts as no person, so the owner may decide what it requests.
 */
export async function asToken(
  { owner, project, text }: Stage,
  scope: Extract<Scope, "check" | "implement">,
  work: (token: Caller) => Promise<unknown>,
): Promise<void> {
  const draft = { project, name: text.tokens[scope], scope, ci: scope === "check" };
  const { id, token } = unwrap(await createToken(owner, draft));
  await work({ token });
  unwrap(await revokeToken(owner, { project, id }));
}

/** Calls an operation, and works the runs that it starts here and now, so that none is left to a worker. */
export async function workingRuns(call: (delivery: Delivery) => Promise<Result<unknown>>): Promise<void> {
  const runs: (() => Promise<void>)[] = [];
  unwrap(await call({ onHeld: (held) => runs.push(keepHeld(held)) }));
  for (const run of runs) await run();
}
