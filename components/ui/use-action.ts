import { unstable_isUnrecognizedActionError, unstable_rethrow } from "next/navigation";
import { useTranslations } from "next-intl";
import { useCallback, useState, useTransition } from "react";
import { isMarkedOutage } from "@/lib/domain/outage";
import type { Action, ActionError, ActionResult } from "./action-result";

function failureCode(thrown: unknown) {
  if (unstable_isUnrecognizedActionError(thrown)) return "outdated";
  if (isMarkedOutage(thrown)) return "database";
  // fetch reports every network failure as a TypeError.
  return thrown instanceof TypeError ? "unreachable" : "unexpected";
}

/** Calls a server action. `run` rejects only when the action redirects, so the code after it is skipped. */
export function useAction<Input, T>(action: Action<Input, T>) {
  const t = useTranslations("common.actionFailed");
  const [pending, startTransition] = useTransition();
  const [error, setError] = useState<ActionError | null>(null);

  const run = useCallback(
    (input: Input): Promise<ActionResult<T>> => {
      async function attempt(): Promise<ActionResult<T>> {
        try {
          return await action(input);
        } catch (thrown) {
          unstable_rethrow(thrown);
          const code = failureCode(thrown);
          return { ok: false, code, message: t(code) };
        }
      }
      setError(null);
      const outcome = attempt();
      // The transition keeps `pending` on until the refreshed page shows, and hands a redirect to Next's router.
      startTransition(async () => {
        const result = await outcome;
        if (!result.ok) setError(result);
      });
      return outcome;
    },
    [action, t],
  );
  const clear = useCallback(() => setError(null), []);

  return { run, pending, error, clear };
}
