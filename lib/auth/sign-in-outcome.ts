import { AsyncLocalStorage } from "node:async_hooks";
import type { Refusal } from "@/lib/domain/refusal";

/** What a sign-in came to, beyond what next-auth's redirect can carry. */
export type Outcome = { refusal?: Refusal; next?: string };

const current = new AsyncLocalStorage<Outcome>();

export const noteOutcome = (outcome: Outcome) => Object.assign(current.getStore() ?? {}, outcome);

export async function withOutcome(handle: () => Promise<Response>): Promise<Outcome & { reply: Response }> {
  const outcome: Outcome = {};
  const reply = await current.run(outcome, handle);
  return { ...outcome, reply };
}
