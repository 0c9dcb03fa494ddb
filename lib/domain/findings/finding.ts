import type { Actor } from "../access";
import type { Gate } from "../gates/gates";
import type { Severity } from "../severity";
import type { Signature } from "../signature";

export type FindingStatus = "open" | "fix-claimed" | "resolved" | "refuted";

/** The statuses of a defect that is still there, tolerated or not. */
export const STANDING = ["open", "fix-claimed"] as const satisfies FindingStatus[];

/** Filed by a person, through a token, or from a scanner's report. */
export const SOURCES = ["manual", "api", "scan", "audit", "acceptance", "import"] as const;
export type Source = (typeof SOURCES)[number];

/** What takes two people, once the first has decided it. */
export type Motion =
  | { kind: "tolerate"; proposalId: string }
  | { kind: "downgrade"; severity: Severity }
  | { kind: "move"; returnTo: { feature: string; gate: number } }
  | { kind: "refute" };

/** What a sentence about a motion may name, apart from the severity and the day. */
export const motionValues = (motion: Motion | null) => ({
  motion: motion?.kind ?? "",
  ...(motion?.kind === "move" ? motion.returnTo : { feature: "", gate: 0 }),
});

/** A tolerance request that nobody has decided yet, or a motion that waits for a second person. */
export interface WaitingRequest {
  questionId: string;
  status: "queued" | "pending";
  by: Signature;
  motion: Motion | null;
}

/** What the rules need to know of a finding. */
export interface FindingState {
  id: string;
  number: number;
  heistId: string;
  title: string;
  severity: Severity;
  evidence: string;
  path: string | null;
  line: number | null;
  source: Source;
  returnTo: { feature: string; gate: Gate };
  returnFeatureId: string;
  status: FindingStatus;
  toleratedUntil: Date | null;
  /** Everyone who has ever claimed a fix for it. */
  fixers: Signature[];
  /**
   * Everyone who has submitted a gate of the feature that it returns to, or of one that it was moved from. A fix that
   * was claimed there before it was filed counts too, since it may be about that fix.
   */
  submitters: (Signature & { feature: string })[];
  /** Everyone who has requested a tolerance since the last decision, even if the request was withdrawn. */
  requesters: Signature[];
  request: WaitingRequest | null;
  /** It has been critical, or the policy asks for two people at its severity. */
  needsTwo: boolean;
  /** The longest term that the policy allows at its severity. */
  longestDays: number;
}

/** Who acts, when, and under which policy. */
export interface Occasion {
  actor: Actor;
  now: Date;
  project: { workingAlone: boolean };
}

export const findingKey = (number: number) => `F-${number}`;

/** The 12 of `F-12`, or null. */
export function numberInKey(key: string): number | null {
  const digits = /^F-?(\d{1,9})$/i.exec(key.normalize("NFKC").trim())?.[1];
  return digits ? Number(digits) : null;
}

export function isStanding({ status }: Pick<FindingState, "status">): boolean {
  return STANDING.some((standing) => standing === status);
}

/** Expiry is worked out here, on reading, so no job has to run for a finding to block again. */
export function isTolerated({ toleratedUntil }: Pick<FindingState, "toleratedUntil">, now: Date): boolean {
  return toleratedUntil !== null && toleratedUntil > now;
}

export function locationOf({ path, line }: Pick<FindingState, "path" | "line">): string | null {
  return path === null || line === null ? path : `${path}:${line}`;
}
