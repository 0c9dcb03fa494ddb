import type { OwnKind } from "../questions/own-questions";
import type { Reply } from "../questions/question-state";
import type { Alternative, CheckedAttack, CheckedDecision, IdeaVerdict, Risk, Ruling } from "./outputs";

export interface ConcludedAnswer {
  number: number;
  prompt: string;
  chosen: { label: string; description: string } | null;
  text: string | null;
  /** An open assumption. */
  unknown: boolean;
  by: string;
  /** Titles of settled attacks that repeated this concern. They count here, and not again as resolved points. */
  raisedAgain: string[];
}

export interface Objection {
  title: string;
  /** Null for a concern that was no attack, such as the Don's own. */
  severity: CheckedAttack["severity"] | null;
  risk: Risk;
  mitigation: string;
  repeatsAnswer: number | null;
}

export interface Consent {
  by: string;
  text: string | null;
}

export interface Conclusions {
  endedBecause: "single-pass-complete" | "best-available-consensus";
  objective: string;
  verdict: IdeaVerdict;
  ideaAnswers: ConcludedAnswer[];
  /** Answers to the Proposer and the Devil's Advocate. */
  designAnswers: ConcludedAnswer[];
  donsView: (Reply & { kind: OwnKind; number: number })[];
  /** Answers to the Synthesizer. No agent read them, so they are attached as they are. */
  closingAnswers: ConcludedAnswer[];
  solution: string;
  decisions: CheckedDecision[];
  rejected: (Alternative & { analogue: boolean })[];
  resolved: (Pick<CheckedAttack, "title" | "severity"> & Pick<Ruling, "ruling" | "reason">)[];
  unresolved: Objection[];
  /** Who took a Best Available Consensus. */
  consent: Consent | null;
}
