import { notFound, redirect } from "next/navigation";
import { sessionCaller } from "@/lib/auth/session";
import { REFUSALS } from "@/lib/domain/refusal";
import type { Operation } from "@/lib/operations/operation";

/** A page's data. Someone signed out is sent to sign in; what they may not see, or a bad address, does not exist. */
export async function load<Input, T>(operation: Operation<Input, T>, input: NoInfer<Input>): Promise<T> {
  const result = await operation(await sessionCaller(), input);
  if (result.ok) return result.value;
  return REFUSALS[result.refusal.code] === 401 ? redirect("/sign-in") : notFound();
}
