import type { Motion } from "../findings/finding";
import type { ResetMark } from "../people/reset-mark";
import type { Severity } from "../severity";
import type { Signature } from "../signature";

/** The options of a tolerance question. The first goes forward. */
export const TOLERANCE_OPTIONS = ["tolerate", "refuse"] as const;
export type ToleranceOption = (typeof TOLERANCE_OPTIONS)[number];

/** The options of the question to a second person. */
export const SECOND_OPTIONS = ["agree", "refuse"] as const;
export type SecondOption = (typeof SECOND_OPTIONS)[number];

export const MOST_DECIDED_AT_ONCE = 500;

export interface Decider {
  name: string;
  email: string;
}

/** Days as YYYY-MM-DD in the project's time zone. */
export interface ExpiryRange {
  earliest: string;
  usual: string;
  latest: string;
  timeZone: string;
}

/** What a decision form tells before anything is recorded. */
export interface ToleranceTerms {
  decider: Decider;
  expiry: Record<Severity, ExpiryRange>;
}

export interface ToleranceView {
  id: string;
  decidedBy: Decider;
  reset: ResetMark | null;
  at: Date;
  reason: string;
  control: string | null;
  expiresOn: string;
  selfChecked: boolean;
  /** Where it took two people, the first. */
  firstBy?: Decider | null;
  firstReset: ResetMark | null;
}

export interface RequestView {
  questionId: string;
  by: Signature;
  at: Date;
  reason: string;
  control: string | null;
  /** The day that the requester suggested while it is still to come, else the usual one. */
  expiresOn: string;
  /** What a first person decided, if this asks for a second. */
  motion: Motion | null;
}

/** A heist's queue whose pending question is for someone other than the reader. */
export interface HeldQueue {
  heist: string;
  /** The key of the finding that is asked about. */
  finding: string;
  /** Whether it waits for a second person. */
  second: boolean;
  behind: number;
  /** Whether the reader may decide any of those behind it. */
  mayGoOn: boolean;
}
