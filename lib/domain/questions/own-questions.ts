/**
 * The questions that Sekisho itself asks the Don, with their options. The first option goes forward.
 * They are stored as these codes, and worded in each reader's language.
 */
export const OWN_QUESTIONS = {
  "approve-dossier": ["approve", "more", "table", "abandon"],
  "go-on": ["move-on", "keep-asking"],
  rejected: ["restate", "abandon"],
  agree: ["agree", "partly", "disagree"],
  "missed-concern": ["none", "missed"],
  override: ["keep", "override"],
  consensus: ["accept", "start-over", "table"],
  "sign-contract": ["sign", "changes", "abandon"],
  "sign-amendment": ["sign", "changes", "drop"],
} as const;
export type OwnKind = keyof typeof OWN_QUESTIONS;
/** `agent` is a seat's question in a Grilling, and `outside` one that a coding agent asked by itself. */
export type QuestionKind = OwnKind | "agent" | "outside" | "gate";

export const isOwnKind = (kind: QuestionKind): kind is OwnKind => Object.hasOwn(OWN_QUESTIONS, kind);

/** The options of a question about a gate that an owner confirms. */
export const GATE_OPTIONS = ["pass", "not-met"] as const;

/** The Don's view of the attack, in the order in which it is asked. */
export const VIEW_KINDS = ["agree", "missed-concern", "override"] as const;

/** Options that point at the Don's own words, so that the card asks for some. */
export function needsWords(optionId: string | null): boolean {
  return ["more", "changes", "missed", "override", "not-met"].includes(optionId ?? "");
}

/** A fixed decision needs one of its options. Any other question also takes text alone, or "I don't know". */
export function isFixedDecision(kind: QuestionKind): boolean {
  return kind !== "agent" && kind !== "outside" && kind !== "missed-concern" && kind !== "override";
}

/** Whether its answer is evidence that agents read, and not a turn in the heist's course. */
export function isEvidence(kind: QuestionKind): boolean {
  return kind === "agent" || VIEW_KINDS.some((view) => view === kind);
}
