import { type Change, moveToPhase } from "../heists/change";
import type { HeistState } from "../heists/heist-state";
import { requireActive } from "../heists/lifecycle";
import { withdrawWaiting } from "../questions/queue";
import { refuse } from "../refusal";
import { stopRuns } from "../runs/heist-runs";
import { acceptRun } from "../runs/run-commands";
import { isLive } from "../runs/run-state";
import { compare, featureChanges, isEmpty } from "./compare";
import type { Contract } from "./contract";

export type NewText = Pick<Contract, "language" | "terms" | "conclusions" | "hash" | "note">;

export function nextVersion({ contract }: HeistState): number {
  return (contract.signed?.version ?? 0) + 1;
}

/** The text that a change starts from. `basedOn` is the one that the Don was looking at, where the caller knows it. */
export function currentText(heist: HeistState, basedOn: string | null): Contract {
  requireActive(heist);
  const current = heist.contract.draft ?? heist.contract.signed ?? refuse("no-contract");
  if (basedOn !== null && basedOn !== current.id) refuse("stale-contract");
  if (heist.runs.some((run) => run.role === "drafter" && isLive(run))) refuse("drafter-at-work");
  return current;
}

/** The question goes with the text that it was about, so that a stale tab cannot sign one that it never showed. */
function clearTheTable(change: Change, why: string): void {
  stopRuns(change, why);
  withdrawWaiting(change, why);
  change.heist.due = null;
}

function putDraft(change: Change, text: NewText, runId: string | null): void {
  const { heist } = change;
  clearTheTable(change, "redrafted");
  const version = nextVersion(heist);
  const changes = featureChanges(heist.contract.signed?.terms, text.terms);
  const id = change.newId();
  heist.contract.draft = { ...text, id, version, changes, runId, signedBy: null };
  const data = { version, hash: text.hash, runId };
  change.events.push({ kind: runId ? "contract.drafted" : "contract.edited", subjectId: id, data });
}

export function acceptDraft(change: Change, runId: string, text: NewText, outputHash: string): void {
  acceptRun(change, runId, { drafted: { note: text.note } }, outputHash);
  putDraft(change, text, runId);
}

/** An edit of a signed version begins an amendment. */
export function editDraft(change: Change, basedOn: string, text: NewText): void {
  if (currentText(change.heist, basedOn).hash === text.hash) return;
  const { draft, signed } = change.heist.contract;
  if (!draft && signed && isEmpty(compare(signed.terms, text.terms))) refuse("contract-unchanged");
  putDraft(change, text, null);
}

export function sendDrafter({ heist }: Change, request: string | null = null): void {
  heist.due = { role: "drafter", request };
}

/** Outside the question: this is how an amendment is asked for. */
export function requestChanges(change: Change, basedOn: string | null, request: string | null): void {
  const { heist } = change;
  // A Grilling that concluded with no drafter to follow it. The heist starts one by itself after any command.
  if (heist.phase === "sit-down" && !heist.contract.draft && request === null) return;
  currentText(heist, basedOn);
  if (request === null) refuse("required", { field: "request" });
  clearTheTable(change, "redrafted");
  sendDrafter(change, request);
  change.events.push({ kind: "contract.requested", data: { version: nextVersion(change.heist), request } });
}

export function dropAmendment(change: Change, basedOn: string | null = null): void {
  const { heist } = change;
  const { draft, signed } = heist.contract;
  requireActive(heist);
  if (!signed || !(draft || heist.due)) refuse("no-amendment");
  if (basedOn !== null && basedOn !== (draft ?? signed).id) refuse("stale-contract");
  clearTheTable(change, "amendment-dropped");
  heist.contract.draft = null;
  change.events.push({ kind: "contract.dropped", subjectId: draft?.id, data: { version: nextVersion(heist) } });
}

export function sign(change: Change, { id, name }: { id: string; name: string }): void {
  const { contract } = change.heist;
  const draft = contract.draft ?? refuse("stale-question");
  if (contract.signed && isEmpty(compare(contract.signed.terms, draft.terms))) refuse("contract-unchanged");
  contract.signed = { ...draft, signedBy: { id, name } };
  contract.draft = null;
  const { version, hash, changes } = draft;
  change.events.push({ kind: "contract.signed", subjectId: draft.id, data: { version, hash, name, ...changes } });
  change.checkpoints.push({ phase: "sit-down", status: "completed", nextAction: "build" });
  moveToPhase(change, "build");
}
