"use server";

import { act, actionResult, RUN_HERE } from "@/app/act";
import type { ActionResult } from "@/components/ui/action-result";
import { sessionCaller } from "@/lib/auth/session";
import type { Problem } from "@/lib/domain/problem";
import { browseFiles } from "@/lib/operations/seats/held-files";
import { submitResult } from "@/lib/operations/seats/submit-result";

type Claim = { runId: string; claimId: string };

/** Gives the problems, or none once the output is accepted. */
export async function sendOutputAction(
  claim: Claim,
  output: Record<string, unknown>,
): Promise<ActionResult<Problem[]>> {
  const caller = await sessionCaller();
  const result = await submitResult(caller, { ...claim, output }, RUN_HERE);
  if (result.ok) return { ok: true, value: [] };
  return result.refusal.problems ? { ok: true, value: result.refusal.problems } : actionResult(result);
}

export const browseAction = async (claim: Claim, place: { path: string; words?: string }) =>
  act(browseFiles, { ...place, ...claim });
