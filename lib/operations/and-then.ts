import type { Delivery } from "@/lib/db/transact";
import { resultOf, unwrap } from "@/lib/domain/refusal";
import type { Caller } from "./authorize";
import type { Operation } from "./operation";

/** An operation with slow work after its transaction. A refusal from that work undoes nothing. */
export function andThen<Input, Between, Value>(
  first: Operation<Input, Between>,
  after: (value: Between, delivery?: Delivery) => Promise<Value>,
): Operation<Input, Value> {
  const call = (caller: Caller, input: Input, delivery?: Delivery) =>
    resultOf(async () => {
      const { onHeld, opening } = delivery ?? {};
      return after(unwrap(await first(caller, input, { onHeld, opening })), { onHeld });
    });
  return Object.assign(call, { input: first.input, allow: first.allow, admits: first.admits });
}
