import type { Action, ActionResult } from "@/components/ui/action-result";
import type { Move } from "@/lib/domain/findings/moves";
import type { Severity } from "@/lib/domain/severity";

export interface Place {
  project: string;
  heist?: string;
}

/** A move carries the severity that its form was opened on. */
export type MoveTarget = {
  findingId: string;
  move: Exclude<Move, "second">;
  severity: Severity;
  /** The tolerance that was shown. */
  toleranceId?: string;
};
export type SecondTarget = { findingId: string; questionId: string };
export type Chosen = { project: string; findingIds: string[] };
export type SelectionTarget = Chosen & {
  severities: Record<string, Severity>;
  proposed: string[];
};

/** Taking the assignee off many findings is a choice of its own, and not what an untouched form sends. */
export const NOBODY = "none";

type FormAction<Target, T = unknown> = (target: Target, form: FormData) => Promise<ActionResult<T>>;

/** The server actions that a page hands to the board. */
export interface BoardActions {
  fileFinding: FormAction<Place, { key: string }>;
  fileNote: FormAction<Place>;
  move: FormAction<MoveTarget>;
  second: FormAction<SecondTarget>;
  assign: FormAction<string>;
  comment: FormAction<string>;
  fetchCode: Action<string, unknown>;
  answerRequest: FormAction<string>;
  decideTogether: FormAction<SelectionTarget>;
  requestTogether: FormAction<Chosen>;
  assignTogether: FormAction<Chosen>;
}
