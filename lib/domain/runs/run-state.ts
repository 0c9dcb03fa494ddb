import type { Task } from "../grilling/brief";
import type { AgentRole, Critique, IdeaVerdict, Proposal, Synthesis } from "../grilling/outputs";
import type { SeatKind } from "../seats/seat";
import type { Failure } from "./failure";

export type RunRole = AgentRole | "scout" | "drafter" | "explainer";
export type RunStatus = "queued" | "running" | "accepted" | "failed" | "cancelled";

/** Who filled a run's role. A model is named as `provider:model`. */
export interface SeatName {
  seat: SeatKind;
  model: string | null;
  /** The person, or an outside agent's token. */
  holder?: string | null;
}

/** An accepted output as it is kept: without its questions, which nobody may read before their turn. */
export interface KeptOutput {
  verdict?: IdeaVerdict | null;
  proposal?: Proposal;
  critique?: Critique;
  synthesis?: Synthesis;
  /** The draft itself becomes the dossier. */
  scouted?: { summary: string; points: number; unverified: number };
  /** The draft itself becomes a row of its own. */
  drafted?: { note: string | null };
  explanation?: { plainly: string; options: { id: string; meaning: string }[] };
}

export interface RunState {
  id: string;
  grillingId: string | null;
  /** The question that an explainer explains. */
  questionId: string | null;
  role: RunRole;
  task: Task | null;
  status: RunStatus;
  /** The number of the only attempt that may write. */
  attempt: number;
  output: KeptOutput | null;
  failure: Pick<Failure, "code" | "detail"> | null;
}

export function isLive({ status }: Pick<RunState, "status">): boolean {
  return status === "queued" || status === "running";
}
