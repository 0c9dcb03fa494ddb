import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { sessionCaller } from "@/lib/auth/session";
import { REFUSALS } from "@/lib/domain/refusal";
import { readLedgerHead } from "@/lib/operations/ledger/read-ledger-head";
import type { Operation } from "@/lib/operations/operation";

/** The ledger's sequence number before this request read anything else of the project, so the page is at least that new. */
export const sequenceShown = cache(async (project: string) => {
  const head = await readLedgerHead(await sessionCaller(), { project });
  return head.ok ? head.value.sequence : 0;
});

/** A page's data. Someone signed out is sent to sign in; what they may not see, or a bad address, does not exist. */
export async function load<Input, T>(operation: Operation<Input, T>, input: NoInfer<Input>): Promise<T> {
  const { project } = input as { project?: unknown };
  if (typeof project === "string") await sequenceShown(project);
  const result = await operation(await sessionCaller(), input);
  if (result.ok) return result.value;
  return REFUSALS[result.refusal.code] === 401 ? redirect("/sign-in") : notFound();
}
