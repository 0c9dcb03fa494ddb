import type { ActionResult } from "@/components/ui/action-result";
import { formText, SENDING_FIELD } from "@/components/ui/form-text";
import { sessionCaller } from "@/lib/auth/session";
import { findKey, forgetOldKeys, keepReply, takeKey } from "@/lib/db/idempotency-keys";
import { refuse } from "@/lib/domain/refusal";
import type { Operation } from "@/lib/operations/operation";
import { keyedDigest } from "@/lib/secrets";
import { act, actionResult, RUN_HERE } from "./act";

/**
 * `act`, for a write that no rule keeps from being made twice. If the reply was lost and the person sends the same
 * form again, they get the first reply. That reply is stored as it is, so it must hold no secret.
 */
export async function actOnce<Input, T>(
  operation: Operation<Input, T>,
  input: NoInfer<Input>,
  form: FormData,
): Promise<ActionResult<T>> {
  const [caller, sending] = [await sessionCaller(), formText(form, SENDING_FIELD)];
  if (!caller || !sending) return act(operation, input);
  const id = keyedDigest(JSON.stringify([caller, sending, input]));
  const use = { id, request: id, attempt: id };
  await forgetOldKeys(new Date());
  const result = await operation(caller, input, {
    ...RUN_HERE,
    opening: async ({ tx, now }) => void ((await takeKey(tx, use, now)) || refuse("key-reused")),
    closing: ({ tx }, value) => keepReply(tx, use, JSON.stringify({ value })),
  });
  const first = !result.ok && result.refusal.code === "key-reused" && (await findKey(id, new Date()))?.reply;
  return first ? { ok: true, ...JSON.parse(first) } : actionResult(result);
}
