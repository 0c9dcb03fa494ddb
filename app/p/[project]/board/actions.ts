"use server";

import { act } from "@/app/act";
import { actOnce } from "@/app/act-once";
import { refreshed } from "@/app/refreshed";
import {
  type Chosen,
  type MoveTarget,
  NOBODY,
  type Place,
  type SecondTarget,
  type SelectionTarget,
} from "@/components/board/board-actions";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import type { Severity } from "@/lib/domain/severity";
import type { SecondOption, ToleranceOption } from "@/lib/domain/tolerance/tolerance";
import { amendFinding } from "@/lib/operations/findings/amend-finding";
import { assignFinding, assignFindings } from "@/lib/operations/findings/assign-finding";
import { claimFix } from "@/lib/operations/findings/claim-fix";
import { commentOnFinding } from "@/lib/operations/findings/comment-on-finding";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { judgeFinding } from "@/lib/operations/findings/judge-finding";
import { fetchFindingCode } from "@/lib/operations/findings/read-finding-code";
import { fileNote } from "@/lib/operations/notes/file-note";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { requestTolerance, requestTolerances } from "@/lib/operations/tolerance/request-tolerance";
import { revokeTolerance } from "@/lib/operations/tolerance/revoke-tolerance";
import { secondDecision } from "@/lib/operations/tolerance/second-decision";
import { takeNextRequest } from "@/lib/operations/tolerance/take-next-request";
import { tolerateFinding } from "@/lib/operations/tolerance/tolerate-finding";
import { tolerateFindings } from "@/lib/operations/tolerance/tolerate-findings";
import { withdrawToleranceRequest } from "@/lib/operations/tolerance/withdraw-tolerance-request";

// The casts below check nothing: each operation validates its input.

function texts<Name extends string>(form: FormData, ...names: Name[]) {
  return Object.fromEntries(names.map((name) => [name, formText(form, name)])) as Record<Name, string>;
}

const numberIn = (form: FormData, name: string) => (formText(form, name) ? Number(formText(form, name)) : null);

const placingIn = (form: FormData) => ({
  severity: formText(form, "severity") as Severity,
  returnTo: { feature: formText(form, "returnTo.feature"), gate: numberIn(form, "returnTo.gate") },
});

const termsIn = (form: FormData) => texts(form, "reason", "control", "expiresOn");
const decisionIn = (form: FormData) => ({ ...termsIn(form), decision: formText(form, "decision") as ToleranceOption });

export async function fileFindingAction(place: Place, form: FormData) {
  const fields = { ...texts(form, "title", "evidence", "path", "foundIn"), line: numberIn(form, "line") };
  return refreshed(await actOnce(fileFinding, { ...place, ...fields, ...placingIn(form) }, form));
}

export async function fileNoteAction(place: Place, form: FormData) {
  return refreshed(await actOnce(fileNote, { ...place, ...texts(form, "title", "text", "feature") }, form));
}

function makeMove({ findingId, move, severity, toleranceId }: MoveTarget, form: FormData): Promise<ActionResult> {
  const explained = { findingId, ...texts(form, "reason") };
  switch (move) {
    case "claim":
      return act(claimFix, { findingId, ...texts(form, "note") });
    case "resolve":
      return act(judgeFinding, { ...explained, status: "resolved" });
    case "refute":
      return act(judgeFinding, { ...explained, status: "refuted" });
    case "reopen":
      return act(judgeFinding, { ...explained, status: "open" });
    case "amend":
      return act(amendFinding, { ...explained, ...placingIn(form) });
    case "request":
      return act(requestTolerance, { findingId, ...termsIn(form) });
    case "withdraw":
      return act(withdrawToleranceRequest, explained);
    case "tolerate":
      return act(tolerateFinding, { findingId, severity, renew: false, ...decisionIn(form) });
    case "renew":
      return act(tolerateFinding, { findingId, severity, renews: toleranceId, ...termsIn(form) });
    case "revoke":
      return act(revokeTolerance, explained);
  }
}

export async function moveAction(target: MoveTarget, form: FormData) {
  return refreshed(await makeMove(target, form));
}

export async function secondAction(target: SecondTarget, form: FormData) {
  const decision = formText(form, "decision") as SecondOption;
  return refreshed(await act(secondDecision, { ...target, decision, ...texts(form, "reason") }));
}

export async function assignAction(findingId: string, form: FormData) {
  return refreshed(await act(assignFinding, { findingId, ...texts(form, "assignee") }));
}

export async function commentAction(findingId: string, form: FormData) {
  return refreshed(await actOnce(commentOnFinding, { findingId, ...texts(form, "text") }, form));
}

export async function fetchCodeAction(findingId: string) {
  return act(fetchFindingCode, { findingId });
}

export async function answerRequestAction(questionId: string, form: FormData) {
  const { decision, reason, ...terms } = decisionIn(form);
  return refreshed(await act(answerQuestion, { questionId, optionId: decision, text: reason, ...terms }));
}

export async function takeNextAction(project: string, heist: string) {
  return refreshed(await act(takeNextRequest, { project, heist }));
}

export async function decideTogetherAction(target: SelectionTarget, form: FormData) {
  return refreshed(await act(tolerateFindings, { ...target, ...decisionIn(form) }));
}

export async function requestTogetherAction(chosen: Chosen, form: FormData) {
  return refreshed(await act(requestTolerances, { ...chosen, ...termsIn(form) }));
}

export async function assignTogetherAction(chosen: Chosen, form: FormData) {
  const named = formText(form, "assignee");
  return refreshed(await act(assignFindings, { ...chosen, assignee: named === NOBODY ? null : named }));
}
