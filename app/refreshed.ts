import { refresh } from "next/cache";
import type { ActionResult } from "@/components/ui/action-result";

/** Sends the changed page along with a successful action's reply. */
export function refreshed<T>(result: ActionResult<T>): ActionResult<T> {
  if (result.ok) refresh();
  return result;
}
