import { after } from "next/server";
import { getLocale } from "next-intl/server";
import type { ActionError, ActionResult } from "@/components/ui/action-result";
import { keepHeld } from "@/lib/agents/run-held";
import { sessionCaller } from "@/lib/auth/session";
import type { Delivery } from "@/lib/db/transact";
import type { Refusal, Result } from "@/lib/domain/refusal";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import type { Operation } from "@/lib/operations/operation";

export async function actionError(refusal: Refusal): Promise<ActionError> {
  const message = describeRefusal(refusal, await getLocale(), "label");
  const { field } = refusal.values;
  return { ok: false, code: refusal.code, message, field: field === undefined ? undefined : String(field) };
}

export async function actionResult<T>(result: Result<T>): Promise<ActionResult<T>> {
  return result.ok ? result : actionError(result.refusal);
}

export const RUN_HERE: Delivery = { onHeld: (held) => after(keepHeld(held)) };

/** The body of a server action. An agent run that the operation starts is run here, once the browser has its reply. */
export async function act<Input, T>(operation: Operation<Input, T>, input: NoInfer<Input>): Promise<ActionResult<T>> {
  const caller = await sessionCaller();
  return actionResult(await operation(caller, input, RUN_HERE));
}
