import { AsyncLocalStorage } from "node:async_hooks";
import type { Operation } from "@/lib/operations/operation";

type Any = Operation<unknown, unknown>;
type Makers = Record<string, (spec: unknown) => Any>;

/** What a watched operation answers to a caller whom it admits, in place of its work. No access check gives this. */
export const ADMITTED = "wrong-method";

/** The access check of every operation that has been defined, exported or not. It stands for the operation. */
export const defined = new Set<Any["admits"]>();
const reached = new AsyncLocalStorage<Any["admits"][]>();

function watched(operation: Any): Any {
  const admits: Any["admits"] = (caller, input) => {
    reached.getStore()?.push(admits);
    return operation.admits(caller, input);
  };
  const call = async (...[caller, input, delivery]: Parameters<Any>) => {
    if (!reached.getStore()) return operation(caller, input, delivery);
    const check = await admits(caller, input);
    return check.ok ? ({ ok: false, refusal: { code: ADMITTED, values: { allowed: "" } } } as const) : check;
  };
  defined.add(admits);
  return Object.assign(call, operation, { admits });
}

/** For replacing `lib/operations/operation`. */
export const watchMakers = (makers: Makers): Makers =>
  Object.fromEntries(Object.entries(makers).map(([name, make]) => [name, (spec) => watched(make(spec))]));

/** Runs an adapter as far as its operation's real access check, and tells which that was. So nothing is changed. */
export async function upToTheCheck<T>(adapter: () => Promise<T>) {
  const checks: Any["admits"][] = [];
  const value = await reached.run(checks, adapter);
  return { value, check: checks[0] };
}
