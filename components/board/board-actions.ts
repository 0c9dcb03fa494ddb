import type { ActionResult } from "@/components/ui/action-result";
import type { Move } from "@/lib/domain/findings/moves";

export interface Place {
  project: string;
  heist?: string;
}

type FormAction<Target, T = unknown> = (target: Target, form: FormData) => Promise<ActionResult<T>>;

/** The server actions that a page hands to the board. */
export interface BoardActions {
  fileFinding: FormAction<Place, { key: string }>;
  fileNote: FormAction<Place>;
  move: FormAction<{ findingId: string; move: Move }>;
  answerRequest: FormAction<string>;
  decideTogether: FormAction<{ project: string; findingIds: string[] }>;
}
