import type { Citation } from "@/lib/domain/grilling/citation";
import type { Level } from "@/lib/formats/entry";
import type { Kind } from "./kinds";

/** Something in a dossier, or missing from it, that the Don can be asked about. */
export interface Point {
  /** The same for the same brief, which is how a later step finds the answer. */
  key: string;
  kind: Kind;
  /** The author's words that the question is about. */
  subject: string;
  evidence: Citation[];
  /** Which of a kind's prompts fits. */
  variant?: string;
  /** What the Don can pick from. */
  items?: string[];
  /** What else the source says, for the question's context. */
  details?: { name: "note" | "strength" | "weakness" | "evidence" | "scope" | "touches" | "yourWords"; text: string }[];
  level?: Level | null;
  mitigation?: string | null;
}

/** Keeps these keys apart from a model's, should the seat change hands in the middle of a Grilling. */
const PREFIX = "checklist:";

export function isOwnKey(key: string): boolean {
  return key.startsWith(PREFIX);
}

export function pointOf(kind: Kind, subject: string, rest: Partial<Point> = {}): Point {
  return { kind, subject, evidence: [], ...rest, key: `${PREFIX}${rest.key ?? kind}` };
}

export function pointAfter(point: Point, name: string, changes: Partial<Point>): Point {
  return { ...point, variant: undefined, items: undefined, ...changes, key: `${point.key}:${name}` };
}

export function detailsOf(name: NonNullable<Point["details"]>[number]["name"], texts: (string | null | undefined)[]) {
  return texts.flatMap((text) => (text ? [{ name, text }] : []));
}

const WEIGHTS = { critical: 0, high: 1, medium: 2, low: 3 };

/** What has no rating counts as medium. Equals keep the author's order. */
export function gravestFirst<T extends { level?: Level | null }>(list: T[]): T[] {
  return list.toSorted((one, other) => WEIGHTS[one.level ?? "medium"] - WEIGHTS[other.level ?? "medium"]);
}

export function isGrave({ level }: Point): boolean {
  return level === "critical" || level === "high";
}
