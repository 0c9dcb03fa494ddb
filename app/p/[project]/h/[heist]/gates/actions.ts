"use server";

import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import type { GateTarget } from "@/components/gates/gates-address";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import type { Severity } from "@/lib/domain/severity";
import { giveVerdict } from "@/lib/operations/gates/give-verdict";
import { markGates } from "@/lib/operations/gates/mark-gates";
import { submitGates } from "@/lib/operations/gates/submit-gates";

function makeMove(
  { move, submissionIds, specificationDigest, ...cell }: GateTarget,
  form: FormData,
): Promise<ActionResult> {
  const text = (name: string) => formText(form, name);
  const span = { ...cell, through: text("through") || null };
  if (move === "submit") return act(submitGates, { ...span, note: text("note") });
  if (move !== "judge") return act(markGates, { ...span, reason: text("reason"), applies: move === "unskip" });
  const verdict = { ...span, submissionIds, specificationDigest, evidence: text("evidence") };
  if (text("met") === "yes") return act(giveVerdict, { ...verdict, met: true });
  const returnTo = { feature: text("returnTo.feature"), gate: text("returnTo.gate") };
  // The cast checks nothing: the operation validates its input.
  const severity = text("severity") as Severity;
  return act(giveVerdict, { ...verdict, met: false, returnTo, severity, title: text("title") });
}

export async function gateAction(target: GateTarget, form: FormData) {
  return refreshed(await makeMove(target, form));
}
