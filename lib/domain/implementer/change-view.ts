import type { Change } from "../audit/change-set";
import type { Gate } from "../gates/gates";
import type { Refusal } from "../refusal";
import type { Signature } from "../signature";
import type { Fit } from "./patch";

export type Outcome = "submitted" | "empty" | "unfinished" | "too-late";
export type ChangeState = "working" | "failed" | "cancelled" | Exclude<Outcome, "submitted"> | Fit | "discarded";

/** One sending of the implementer, as members see it. */
export interface ChangeView {
  number: number;
  runId: string;
  gate: Gate;
  /** Such as `F-12`. */
  finding: string | null;
  note: string | null;
  sentBy: Signature;
  sentAt: Date;
  state: ChangeState;
  summary: string | null;
  /** Why it could not be submitted. */
  obstacle: Refusal | null;
  discardedBy: Signature | null;
  patches: { repository: string; commit: string; files: number; fit: Fit }[];
}

export type ChangedFile = Change & { diff: string[]; cut: boolean };

type Facts = { status: string; outcome: Outcome | null; discarded: boolean; fits: Fit[] };

/** A submitted change is in the state of the repository that most needs attention. */
export function changeState({ status, outcome, discarded, fits }: Facts): ChangeState {
  if (outcome === null) return status === "failed" || status === "cancelled" ? status : "working";
  if (discarded) return "discarded";
  if (outcome !== "submitted") return outcome;
  return (["overtaken", "waiting"] as const).find((fit) => fits.includes(fit)) ?? "taken";
}

/** The branch that a bundle holds. */
export const changeBranch = (feature: string, number: number) => `sekisho/${feature}-${number}`;

export const changeFileName = (feature: string, number: number, repository: string, form: "patch" | "bundle") =>
  `${repository}-${feature}-${number}.${form}`;
