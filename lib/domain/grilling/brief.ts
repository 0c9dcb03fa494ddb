import type { Language } from "../language";
import type { Topic } from "../questions/question-draft";
import type { RepositoryBrief } from "../repositories/snapshot";
import type { AgentRole, Critique, IdeaVerdict, Proposal } from "./outputs";

export const STEPS = ["idea", "proposal", "attack", "view", "synthesis"] as const;
export type Step = (typeof STEPS)[number];

/**
 * The orchestrator's task. `open`: draw the idea step's questions. `judge`: an answer came or changed, so judge the
 * queue again. `verdict`: no more questions may be asked about the idea.
 */
export type Task = "open" | "judge" | "verdict";

export interface BriefQuestion {
  /** The author's key. The three questions of the Don's view are `agree`, `missed-concern` and `override`. */
  key: string;
  topic: Topic | null;
  prompt: string;
  context: string | null;
}

export interface BriefAnswer extends BriefQuestion {
  /** As shown to the Don, and as cited. */
  number: number;
  step: Step;
  /**
   * Options written by an agent have the ids `a` to `d`, in order. In the Don's view they are `agree`, `partly` and
   * `disagree`; `none` and `missed`; `keep` and `override`.
   */
  chosen: { id: string; label: string; description: string } | null;
  text: string | null;
  /** "I don't know": an open assumption, never consent. */
  unknown: boolean;
}

/** Everything that a seat is told. It is built from stored rows, the same for every kind of seat. */
export interface Brief extends RepositoryBrief {
  role: AgentRole;
  task: Task | null;
  step: Step;
  language: Language;
  objective: string;
  /** Where none was given, the objective again. */
  dossier: string;
  constitution: string;
  /** The dossier's analogues by name. The Synthesizer accounts for each. */
  analogues: string[];
  /** What the Grilling before this one left unresolved, when the Don chose to start over. */
  earlierObjections: string[];
  answers: BriefAnswer[];
  /** For the orchestrator: the questions that wait, in order. */
  queue: BriefQuestion[];
  /** Questions that were dropped as settled, or left unasked when the Don ended the idea step. */
  skipped: (BriefQuestion & { why: "settled" | "unasked" })[];
  /** For the orchestrator: how many new questions it may still add. */
  roomForQuestions: number;
  verdict: IdeaVerdict | null;
  proposal: Proposal | null;
  critique: Critique | null;
}
