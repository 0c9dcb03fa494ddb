import type { ActionResult } from "@/components/ui/action-result";
import type { Operation } from "@/lib/operations/operation";
import { act } from "./act";
import { refreshed } from "./refreshed";

/** The body of a FormDialog's action that leaves nothing to copy, so that the dialog closes. */
export async function actInDialog<Input, T>(
  operation: Operation<Input, T>,
  input: NoInfer<Input>,
): Promise<ActionResult<null>> {
  const result = refreshed(await act(operation, input));
  return result.ok ? { ok: true, value: null } : result;
}
