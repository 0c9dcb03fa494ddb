import type { Signature } from "../signature";

/** The filter by kind. Each lists what its kinds begin with. */
export const KIND_GROUPS = {
  tolerances: ["tolerance", "policy"],
  findings: ["finding", "scan", "note"],
  verdicts: ["gate", "audit", "acceptance"],
  contract: ["contract", "feature"],
  conversation: ["question", "answer", "advice", "grilling", "queue"],
  heists: ["heist"],
  runs: ["run", "implementer"],
  people: ["member", "invitation", "token"],
  settings: ["project", "seat", "model", "repository", "webhook", "mail", "ledger"],
} as const;
export type KindGroup = keyof typeof KIND_GROUPS;
export const GROUP_NAMES = Object.keys(KIND_GROUPS) as KindGroup[];

export const HISTORY_PAGE = 50;

/** A ledger entry in words. */
export interface HistoryLine {
  sequence: number;
  at: Date;
  kind: string;
  by: Signature;
  sentence: string;
  /** What was asked, and the reason, evidence or answer that was given. */
  details: string[];
  selfChecked: boolean;
  heist: { slug: string; title: string } | null;
  finding: { id: string; key: string } | null;
  hash: string;
}

export interface History {
  /** The newest first. */
  entries: HistoryLine[];
  /** The `after` and the `before` of the neighbouring pages, where there are any. */
  newer: number | null;
  older: number | null;
  /** Whoever has acted in the project, by today's name. */
  people: { id: string; name: string }[];
  finding: { id: string; key: string; title: string } | null;
}
