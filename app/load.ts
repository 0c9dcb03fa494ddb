import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { sessionCaller } from "@/lib/auth/session";
import { REFUSALS } from "@/lib/domain/refusal-statuses";
import type { Operation } from "@/lib/operations/operation";
import { readProject } from "@/lib/operations/projects/read-project";

/** A layout and its page often want the same, which one request reads once. */
const readings = cache(() => new Map<unknown, Map<string, Promise<unknown>>>());

function readOnce<Input, T>(operation: Operation<Input, T>, input: Input) {
  const own = readings().get(operation) ?? new Map<string, Promise<unknown>>();
  const key = JSON.stringify(input);
  const reading = own.get(key) ?? sessionCaller().then((caller) => operation(caller, input));
  readings().set(operation, own.set(key, reading));
  return reading as ReturnType<typeof operation>;
}

/** A page's data. Someone signed out is sent to sign in; what they may not see, or a bad address, does not exist. */
export async function load<Input, T>(operation: Operation<Input, T>, input: NoInfer<Input>): Promise<T> {
  const { project } = input as { project?: unknown };
  // First, so that the page is at least as new as the sequence number from which it follows the ledger.
  if (typeof project === "string") await readOnce(readProject, { project });
  const result = await readOnce(operation, input);
  if (result.ok) return result.value;
  return REFUSALS[result.refusal.code] === 401 ? redirect("/sign-in") : notFound();
}
