import { loadAcceptance } from "@/lib/db/load-acceptance";
import { refuse } from "@/lib/domain/refusal";
import { mayCancel } from "@/lib/domain/runs/errand";
import { signatureOf } from "@/lib/domain/signature";
import { cancelErrands } from "../errands/cancel-errand";
import { operation } from "../operation";
import { endRun } from "./conclude";
import { AcceptanceAddress, lockAcceptance } from "./locked-run";
import { endStep } from "./record-step";

/** The verdict is still computed, so a step that has failed stays failed. The job sees the ending and stops its commands. */
export const cancelAcceptance = operation({
  within: "acceptanceId",
  allow: "file",
  input: AcceptanceAddress,
  async run(context, { acceptanceId }) {
    const run = await lockAcceptance(context.tx, acceptanceId);
    if (run.verdict) refuse("acceptance-ended");
    if (!mayCancel(run.askedBy, context.actor)) refuse("not-the-sender", { name: run.askedBy.name });
    await cancelErrands(context, { role: "reviewer", slot: run.id }, signatureOf(context.actor), "by-hand");
    const running = run.steps.find(({ status }) => status === "running");
    if (running) await endStep(context, run, running.name, { result: { cause: { code: "cancelled" } } });
    return endRun(context, await loadAcceptance(context.tx, run.id), "cancelled");
  },
});
