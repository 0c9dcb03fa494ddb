"use server";

import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import { formText } from "@/components/ui/form-text";
import { cancelErrand } from "@/lib/operations/errands/cancel-errand";
import { startCheck } from "@/lib/operations/verifier/start-check";

export async function startCheckAction(cell: { project: string; feature: string; gate: number }, form: FormData) {
  return refreshed(await act(startCheck, { ...cell, through: formText(form, "through") || null }));
}

export async function cancelErrandAction(runId: string) {
  return refreshed(await act(cancelErrand, { runId }));
}
