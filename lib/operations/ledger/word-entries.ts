import type { Tx } from "@/lib/db/client";
import type { LedgerEntry, Question } from "@/lib/db/generated/client";
import { findingKey } from "@/lib/domain/findings/finding";
import type { JsonObject } from "@/lib/domain/json";
import type { Language } from "@/lib/domain/language";
import type { HistoryLine } from "@/lib/domain/ledger/history";
import { contentOf, type QuestionState } from "@/lib/domain/questions/question-state";
import type { Signature } from "@/lib/domain/signature";
import { ledgerWords } from "@/lib/i18n/word-entry";
import { wordingIn } from "@/lib/i18n/word-own-question";

/** The fields of an entry's data that hold someone's own words. */
const QUOTED = ["objective", "reason", "text", "note", "request"];

const subjectsOf = (entries: LedgerEntry[], kinds: RegExp) => [
  ...new Set(entries.flatMap(({ kind, subjectId }) => (subjectId && kinds.test(kind) ? subjectId : []))),
];

/** The Don's questions that these entries are about. */
export async function questionsOf(tx: Tx, entries: LedgerEntry[]): Promise<Map<string | null, Question>> {
  const rows = await tx.question.findMany({
    where: { id: { in: subjectsOf(entries, /^(question|answer|advice)\./) } },
  });
  return new Map(rows.map((row) => [row.id, row]));
}

/** A revised answer sends an asked or dropped question back to the queue, and then nobody may read it. */
export const isUnasked = (question?: Question) =>
  question !== undefined && question.status !== "pending" && question.status !== "answered";

/** A question's prompt, and the label of one of its options. */
export function wordQuestion(question: Question, optionId: unknown, language: Language) {
  const { prompt, options } = contentOf(question as unknown as QuestionState, wordingIn(language));
  return { prompt, option: options.find(({ id }) => id === optionId)?.label ?? null };
}

/** Up to a few thousand entries as sentences. */
export async function wordEntries(tx: Tx, entries: LedgerEntry[], language: Language): Promise<HistoryLine[]> {
  const { t, fill, policy } = ledgerWords(language);
  const questions = await questionsOf(tx, entries);
  const findings = await tx.finding.findMany({
    where: { id: { in: subjectsOf(entries, /^(finding|tolerance)\./) } },
    select: { id: true, number: true },
  });
  const keys = new Map<string | null, HistoryLine["finding"]>(
    findings.map(({ id, number }) => [id, { id, key: findingKey(number) }]),
  );
  const heists = await tx.heist.findMany({
    where: { id: { in: [...new Set(entries.flatMap(({ heistId }) => heistId ?? []))] } },
    select: { id: true, slug: true, title: true },
  });

  function detailsOf(data: JsonObject, question?: Question): string[] {
    if (isUnasked(question)) return [];
    const asked = question ? Object.values(wordQuestion(question, data.optionId, language)) : [];
    const control = typeof data.control === "string" && t("board.history.control", { control: data.control });
    const texts = [...asked, ...QUOTED.map((name) => data[name]), control];
    return texts.filter((text): text is string => typeof text === "string" && text !== "");
  }

  return entries.map(({ sequence, at, kind, heistId, subjectId, hash, ...entry }) => {
    // A row that was tampered with may hold any JSON at all.
    const [by, data] = [Object(entry.by) as Signature, Object(entry.data) as JsonObject];
    const finding = keys.get(subjectId) ?? null;
    const heist = heists.find(({ id }) => id === heistId);
    return {
      ...{ sequence, at, kind, by, finding, hash },
      sentence: fill(`ledger.kinds.${kind}`, { kind, by, data }, finding?.key),
      details: kind === "policy.changed" ? [policy(Object(data.to))] : detailsOf(data, questions.get(subjectId)),
      selfChecked: data.selfChecked === true,
      heist: heist ? { slug: heist.slug, title: heist.title } : null,
    };
  });
}
