import type { Side } from "../features/feature";
import type { Gate } from "../gates/gates";
import type { AuditSkip } from "../gates/standing";
import type { Step } from "../grilling/brief";
import type { CheckedCitation } from "../grilling/citation";
import type { CardOption } from "./card";
import { GATE_OPTIONS, isOwnKind, OWN_QUESTIONS, type OwnKind, type QuestionKind } from "./own-questions";
import type { Topic } from "./question-draft";

export type QuestionStatus = "queued" | "pending" | "answered" | "dropped" | "withdrawn";

/** A token, with its own and its owner's names as they were then. */
export type Asker = { id: string; name: string };

export interface QuestionContent {
  key: string;
  topic: Topic | null;
  prompt: string;
  context: string | null;
  evidence: CheckedCitation[];
  options: CardOption[];
  /** Only an `outside` question has it. */
  askedBy?: Asker;
}

/** What a question about a gate asks, with the feature as it was then. */
export type GateSubject = {
  featureId: string;
  slug: string;
  title: string;
  criteria: string[];
  gate: Gate;
  /** A question that was stored without these is worded without them. */
  side?: Side;
  declares?: string[];
  skipsAudit?: AuditSkip | null;
};

export interface Reply {
  optionId: string | null;
  text: string | null;
  /** "I don't know". */
  unknown: boolean;
}

export interface AnswerState extends Reply {
  version: number;
  /** The Grilling's revision with this answer. */
  revision: number;
  byId: string;
  byName: string;
}

export interface QuestionState {
  id: string;
  grillingId: string | null;
  kind: QuestionKind;
  status: QuestionStatus;
  /** The lowest is asked first. */
  rank: number;
  step: Step | null;
  /** Given with its first answer. */
  number: number | null;
  /** Null for Sekisho's own questions. */
  content: QuestionContent | null;
  subject: GateSubject | null;
  /** The run that wrote it. */
  runId: string | null;
  /** For a follow-up, the Grilling's revision when it was added. */
  addedAt: number | null;
  /** For a dropped question, the Grilling's revision then. */
  droppedAt: number | null;
  /** The orchestrator's words for a dropped question; a code for a withdrawn one. */
  reason: string | null;
  /** Every version, the newest last. */
  answers: AnswerState[];
}

/** Words Sekisho's own questions in one language. */
export type Wording = (about: OwnKind | GateSubject) => QuestionContent;

type Asked = Pick<QuestionState, "kind" | "content" | "subject">;

export function contentOf({ kind, content, subject }: Asked, wording: Wording): QuestionContent {
  if (subject) return wording(subject);
  if (isOwnKind(kind)) return wording(kind);
  if (content === null) throw new Error("An agent's question is stored without its content.");
  return content;
}

export function keyOf({ kind, content }: Asked): string {
  return content?.key ?? kind;
}

export function optionIdsOf({ kind, content }: Asked): readonly string[] {
  if (kind === "gate") return GATE_OPTIONS;
  return isOwnKind(kind) ? OWN_QUESTIONS[kind] : (content?.options ?? []).map(({ id }) => id);
}
