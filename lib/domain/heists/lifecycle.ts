import { putBackPending, withdrawWaiting } from "../questions/queue";
import { refuse } from "../refusal";
import { stopRuns } from "../runs/heist-runs";
import { type Change, moveToPhase } from "./change";
import type { HeistState } from "./heist-state";

export function requireActive({ status }: Pick<HeistState, "status">): void {
  if (status !== "active") refuse("heist-not-active", { status });
}

export function table(change: Change): void {
  requireActive(change.heist);
  stopRuns(change, "tabled");
  putBackPending(change, "tabled");
  change.heist.status = "tabled";
  change.events.push({ kind: "heist.tabled" });
}

export function takeUp(change: Change): void {
  if (change.heist.status !== "tabled") refuse("heist-not-tabled");
  change.heist.status = "active";
  change.events.push({ kind: "heist.taken-up" });
}

export function abandon(change: Change): void {
  if (change.heist.status !== "tabled") requireActive(change.heist);
  stopRuns(change, "abandoned");
  withdrawWaiting(change, "abandoned");
  change.heist.due = null;
  change.heist.status = "abandoned";
  change.events.push({ kind: "heist.abandoned" });
}

export function mayRestate({ phase }: Pick<HeistState, "phase">): boolean {
  return phase !== "build" && phase !== "sweep";
}

/** Back to Recon. The approval is asked anew, so that a stale tab cannot approve a dossier that it never showed. */
export function returnToRecon(change: Change): void {
  const { heist } = change;
  requireActive(heist);
  if (!mayRestate(heist)) refuse("cannot-restate");
  stopRuns(change, "restated");
  withdrawWaiting(change, "restated");
  const last = heist.grillings.at(-1);
  if (last && (last.outcome === null || last.outcome === "best-available")) last.outcome = "restated";
  heist.due = null;
  heist.contract.draft = null;
  moveToPhase(change, "recon");
}

/** The scout drafts the dossier, or adds what the Don asks for. */
export function sendScout({ heist }: Change, request: string | null = null): void {
  heist.due = { role: "scout", request };
}

export function restate(change: Change, objective: string, dossierHash: string | null): void {
  change.events.push({ kind: "heist.restated", data: { objective, dossierHash } });
  returnToRecon(change);
  change.heist.objective = objective;
}
