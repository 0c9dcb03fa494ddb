import type { BlockContent } from "mdast";
import type { CheckedCitation } from "@/lib/domain/grilling/citation";
import type { ConcludedAnswer, Conclusions } from "@/lib/domain/grilling/conclusions";
import type { Language } from "@/lib/domain/language";
import type { RunRole, SeatName } from "@/lib/domain/runs/run-state";
import { describeSeat } from "@/lib/i18n/describe-seat";
import { type Translator, translator } from "@/lib/i18n/translator";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { heading, list, paragraph, paragraphs, prose, writeMarkdown } from "./markdown-nodes";

type Answer = Pick<ConcludedAnswer, "number" | "prompt" | "chosen" | "text" | "unknown"> & Partial<ConcludedAnswer>;

function answerBlocks(t: Translator, { number, prompt, chosen, text, unknown, by, raisedAgain = [] }: Answer) {
  return [
    ...paragraphs(prompt, t("conversation.question", { number })),
    ...list([
      ...(chosen ? [[paragraph(`${chosen.label} — ${chosen.description}`)]] : []),
      ...(unknown ? [[paragraph(t("conversation.openAssumption"))]] : []),
      ...(text ? [paragraphs(t("conclusions.ownWords", { text: text.trim() }))] : []),
      ...raisedAgain.map((title) => [paragraph(t("conclusions.raisedAgain", { title }))]),
      ...(by ? [[paragraph(t("conclusions.answeredBy", { name: by }))]] : []),
    ]),
  ];
}

function citationBlocks(t: Translator, { source, answer, path, quote, standing }: CheckedCitation) {
  const place = t(`conversation.source.${source}`, { number: answer ?? 0, path: path || "?" });
  return [paragraph(t(`conclusions.cited.${standing}`, { place, quote }))];
}

export interface About {
  title: string;
  language: Language;
  /** The accepted runs. */
  authors: (SeatName & { role: RunRole })[];
}

/** All of the conclusions, in sections of the second level. */
export function conclusionBlocks(conclusions: Conclusions, { language, authors }: About): BlockContent[] {
  const t = translator(language);
  const { verdict, consent } = conclusions;
  const section = (name: string, blocks: BlockContent[]) => [
    heading(2, name),
    ...(blocks.length > 0 ? blocks : [paragraph(t("conclusions.none"))]),
  ];
  const ifAny = (name: string, blocks: BlockContent[]) => (blocks.length > 0 ? section(name, blocks) : []);
  const answers = (given: Answer[]) => list(given.map((answer) => answerBlocks(t, answer)));
  const view = conclusions.donsView.map(({ kind, optionId, ...answer }) => {
    const { prompt, options } = wordingIn(language)(kind);
    return { ...answer, prompt, chosen: options.find(({ id }) => id === optionId) ?? null };
  });
  const seats = [...Map.groupBy(authors, (author) => describeSeat(t, author))].map(
    ([seat, runs]) => `${[...new Set(runs.map(({ role }) => t(`conversation.role.${role}`)))].join(", ")}: ${seat}`,
  );

  return [
    ...paragraphs(conclusions.objective, t("conclusions.label.objective")),
    paragraph(
      `${t(`conclusions.endedBecause.${conclusions.endedBecause}`)} (${conclusions.endedBecause})`,
      t("conclusions.label.ended"),
    ),
    paragraph(seats.join("; "), t("conclusions.label.seats")),
    ...(consent
      ? paragraphs([consent.by, consent.text].filter(Boolean).join(" — "), t("conclusions.label.consent"))
      : []),
    ...section(t("conversation.verdict.title"), [
      paragraph(t(`conversation.verdict.meaning.${verdict.result}`), verdict.result),
      ...list(verdict.reasons.map(prose)),
      ...(verdict.refinedObjective ? paragraphs(verdict.refinedObjective, t("conclusions.label.refined")) : []),
    ]),
    ...section(t("conclusions.ideaAnswers"), answers(conclusions.ideaAnswers)),
    ...section(t("conclusions.solution"), prose(conclusions.solution)),
    ...section(
      t("conclusions.decisions"),
      conclusions.decisions.flatMap(({ title, reason, evidence }) => [
        heading(3, title),
        ...prose(reason),
        ...list(evidence.map((citation) => citationBlocks(t, citation))),
      ]),
    ),
    ...section(
      t("conclusions.rejected"),
      list(
        conclusions.rejected.map(({ title, reason, analogue }) => [
          paragraph(analogue ? `(${t("conclusions.analogue")})` : "", title),
          ...prose(reason),
        ]),
      ),
    ),
    ...section(
      t("conclusions.unresolved"),
      list(
        conclusions.unresolved.map(({ title, risk, mitigation }) => [
          paragraph(`(${t(`conclusions.risk.${risk}`)})`, title),
          ...prose(mitigation),
        ]),
      ),
    ),
    ...ifAny(
      t("conclusions.resolved"),
      list(
        conclusions.resolved.map(({ title, ruling, reason }) => [
          paragraph(`(${t(`conversation.ruling.${ruling}`)})`, title),
          ...prose(reason),
        ]),
      ),
    ),
    ...ifAny(t("conclusions.designAnswers"), answers(conclusions.designAnswers)),
    ...ifAny(t("conclusions.donsView"), answers(view)),
    ...ifAny(t("conclusions.closingAnswers"), answers(conclusions.closingAnswers)),
  ];
}

export function writeConclusions(conclusions: Conclusions, about: About): string {
  const title = translator(about.language)("conclusions.documentTitle", { title: about.title });
  return writeMarkdown([heading(1, title), ...conclusionBlocks(conclusions, about)]);
}
