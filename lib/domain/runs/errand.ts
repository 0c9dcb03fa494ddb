import { type Actor, may } from "../access";
import type { Language } from "../language";
import type { RepositoryBrief, Snapshot } from "../repositories/snapshot";
import type { SeatKind, SeatRole } from "../seats/seat";
import { type Signature, signatureOf } from "../signature";

/** The roles that work beside a heist's course: the seat that each uses, and what can fill that seat for it. */
export const ERRANDS = {
  implementer: { seat: "implementer", kinds: ["model"] },
  digester: { seat: "implementer", kinds: ["model"] },
  reviewer: { seat: "verifier", kinds: ["model"] },
  verifier: { seat: "verifier", kinds: ["model", "person", "agent"] },
} as const satisfies Record<string, { seat: SeatRole; kinds: readonly SeatKind[] }>;
export type ErrandRole = keyof typeof ERRANDS;

export const isErrandRole = (role: string): role is ErrandRole => Object.hasOwn(ERRANDS, role);

export function canFill(role: string, kind: SeatKind): boolean {
  return !isErrandRole(role) || ERRANDS[role].kinds.some((fitting) => fitting === kind);
}

/** A run that belongs to a feature, an acceptance run or a document. Its heist only pays for it and lists it. */
export interface Errand<Subject = unknown> {
  id: string;
  role: ErrandRole;
  projectId: string;
  heistId: string;
  featureId: string | null;
  /** A role has one live errand in each slot, across projects. Make it from ids. */
  slot: string;
  language: Language;
  subject: Subject;
  sentBy: Signature;
  /** Null until it is fixed. */
  snapshot: Snapshot | null;
}

/** Its sender, in person or through a token, or an owner. */
export function mayCancel(sentBy: Signature, actor: Actor): boolean {
  const { id, personId } = signatureOf(actor);
  return may(actor, "own") || sentBy.id === id || (personId !== null && sentBy.personId === personId);
}

/** One part of a brief. It is fenced as data under its name, as JSON unless it is text. */
export interface Section {
  title: string;
  name: string;
  data: unknown;
}

export interface ErrandBrief extends RepositoryBrief {
  role: ErrandRole;
  language: Language;
  /** For a role with several tasks. The prompt is then `prompts/role-task.md`. */
  task?: string;
  sections: Section[];
}
