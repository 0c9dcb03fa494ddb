"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import { acceptanceHref } from "@/components/acceptance/acceptance-address";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import type { Answers } from "@/lib/domain/acceptance/answers";
import { MAIN_STEPS, type MainStep } from "@/lib/domain/acceptance/steps";
import { cancelAcceptance } from "@/lib/operations/acceptance/cancel-acceptance";
import { closeHeist } from "@/lib/operations/acceptance/close-heist";
import { handInStep } from "@/lib/operations/acceptance/hand-in-step";
import { startAcceptance, startSweep } from "@/lib/operations/acceptance/start-acceptance";
import type { Address } from "../address";

const modesIn = (form: FormData) =>
  Object.fromEntries(MAIN_STEPS.map((step) => [step, formText(form, `modes.${step}`) || null]));

const opened = (project: string, result: ActionResult<{ heist: string; number: number }>) =>
  result.ok ? redirect(acceptanceHref({ project, heist: result.value.heist }, result.value.number)) : result;

const closing = (result: ActionResult): ActionResult<null> => (result.ok ? { ok: true, value: null } : result);

export async function startAcceptanceAction(
  { project, feature }: { project: string; feature: string },
  form: FormData,
) {
  const wish = { live: form.has("live"), ux: form.has("ux"), modes: modesIn(form) };
  return opened(project, await act(startAcceptance, { project, feature, ...wish }));
}

export async function startSweepAction({ project, heist }: Address, form: FormData) {
  return opened(project, await act(startSweep, { project, heist, modes: modesIn(form) }));
}

export async function attestAction(address: { acceptanceId: string; step: MainStep }, given: Answers) {
  return refreshed(await act(handInStep, { ...given, ...address }));
}

export async function cancelAcceptanceAction(acceptanceId: string) {
  return closing(refreshed(await act(cancelAcceptance, { acceptanceId })));
}

export async function closeHeistAction({ project, heist }: Address) {
  const result = await act(closeHeist, { project, heist });
  // Its fetch may have found new code, which the list should then show.
  if (result.ok || result.code === "heist-not-done") refresh();
  return closing(result);
}
