import { ACCEPTANCE_GATE } from "../acceptance/steps";
import type { NoticeKind } from "./notice";

export interface Happening {
  kind: string;
  data: unknown;
  subjectId: string | null;
}

type Data = {
  findingId?: string | null;
  gate?: number;
  created?: number;
  reopened?: number;
  lapsed?: number;
  requested?: number;
  from?: { returnTo: { feature: string; gate: number } };
  to?: { returnTo: { feature: string; gate: number } };
};

export type Topic = { kind: NoticeKind; subjectId: string };
type Rule = (data: Data) => (NoticeKind | false)[];

const placeOf = (terms: Data["from"]) => `${terms?.returnTo.feature} ${terms?.returnTo.gate}`;

const RULES: Record<string, Rule> = {
  "question.asked": () => ["question"],
  "advice.asked": () => ["question"],
  "heist.handed-over": () => ["question"],
  // A stopped agent is a question to the Don too, and coding agents' questions wait behind it.
  "run.failed": () => ["question"],
  "run.paused": () => ["question"],
  "finding.filed": () => ["return"],
  "finding.reopened": () => ["return"],
  "finding.amended": ({ from, to }) => [placeOf(from) !== placeOf(to) && "return"],
  // An acceptance run's findings were announced as they were filed, and its end is a verdict.
  "gate.not-met": ({ gate }) => [gate !== ACCEPTANCE_GATE && "return"],
  "tolerance.revoked": () => ["return"],
  "tolerance.lapsed": () => ["return"],
  "scan.imported": ({ created, reopened, lapsed, requested }) => [
    Boolean(created || reopened || lapsed) && "return",
    Boolean(requested) && "tolerance-request",
  ],
  "tolerance.requested": () => ["tolerance-request"],
  "tolerance.proposed": () => ["tolerance-request"],
  "finding.proposed": () => ["tolerance-request"],
  "acceptance.ended": () => ["verdict"],
};

/** The kinds of ledger entry that may lead to a notification. */
export const NOTIFYING_ENTRIES = Object.keys(RULES);

/** What a ledger entry gives news of. */
export function topicsOf({ kind, data, subjectId }: Happening): Topic[] {
  const subject = kind === "gate.not-met" ? (data as Data).findingId : subjectId;
  if (!subject) return [];
  return (RULES[kind]?.(data as Data) ?? []).flatMap((kind) => (kind ? [{ kind, subjectId: subject }] : []));
}
