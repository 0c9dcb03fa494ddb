import { BASELINE, BASELINE_HEIST } from "../scans/baseline";

/** What can wait for a person in a heist, the most pressing first. */
export const WAITS = [
  "question",
  "stalled",
  "returns",
  "seat",
  "advice",
  "second",
  "tolerance",
  "assigned",
  "attest",
  "gate",
  "check",
  "fix",
  "close",
] as const;
export type Wait = (typeof WAITS)[number];

/** The waits that make it someone's turn, as against a backlog, which would mark the browser's tab for good. */
export const TURNS = ["question", "stalled", "seat", "advice", "second", "tolerance"] as const satisfies Wait[];

/** Holds counts only, never a question's text. */
export interface WaitingHeist {
  slug: string;
  title: string;
  project: { slug: string; name: string };
  /** In the order of `WAITS`, and never empty. */
  waits: { kind: Wait; count: number }[];
}

/** The page on which the most pressing wait is dealt with. */
export function pageFor({ project, slug, waits }: WaitingHeist): string {
  const heist = `/p/${project.slug}/h/${slug}`;
  const kind = waits[0]?.kind;
  const mine = kind === "assigned" ? "assignee=me" : null;
  if (kind === "second") return `/p/${project.slug}/register`;
  if (slug === BASELINE_HEIST) return `/p/${project.slug}/board?${mine ?? `feature=${BASELINE}`}`;
  if (mine) return `${heist}/board?${mine}`;
  if (kind === "seat") return `${heist}/seat`;
  if (kind === "gate" || kind === "returns") return `${heist}/gates`;
  if (kind === "attest" || kind === "close") return `${heist}/acceptance`;
  if (kind === "check") return `${heist}/board?status=fix-claimed`;
  return kind === "tolerance" || kind === "fix" ? `${heist}/board` : heist;
}
