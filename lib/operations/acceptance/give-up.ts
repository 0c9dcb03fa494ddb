import { loadAcceptance } from "@/lib/db/load-acceptance";
import type { Cause } from "@/lib/domain/acceptance/record";
import { awaitedStep, currentStep } from "@/lib/domain/acceptance/steps";
import type { Language } from "@/lib/domain/language";
import { signatureOf } from "@/lib/domain/signature";
import { cancelErrands } from "../errands/cancel-errand";
import { endRun } from "./conclude";
import { asAgent } from "./locked-run";
import { endStep } from "./record-step";

/** Ends a run whose job keeps breaking off, with the cause at the step that was due. It passes nothing. */
export function giveUpAcceptance(id: string, cause: (language: Language) => Cause): Promise<void> {
  return asAgent(id, async (context, run) => {
    if (run.verdict || awaitedStep(run)) return;
    await cancelErrands(context, { role: "reviewer", slot: id }, signatureOf(context.actor), "step-ended");
    const step = currentStep(run);
    // Every try has failed to end a running step with what it had found, so that is left out.
    const bare = { ...run, steps: run.steps.filter(({ name }) => name !== step) };
    if (step) await endStep(context, bare, step, { result: { cause: cause(context.project.language) } });
    await endRun(context, await loadAcceptance(context.tx, id), "broke-off");
  });
}
