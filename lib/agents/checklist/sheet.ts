import type { Brief } from "@/lib/domain/grilling/brief";
import type { Citation } from "@/lib/domain/grilling/citation";
import { quotationsIn } from "@/lib/domain/grilling/find-quotation";
import { type Rule, readConstitution } from "@/lib/formats/constitution";
import { type Dossier, readDossier } from "@/lib/formats/dossier";
import type { Entry } from "@/lib/formats/entry";
import { head } from "./text";
import { type Words, wordsIn } from "./words";

const LONGEST_QUOTATION = 400;

/** A brief as the checklist reads it. */
export interface Sheet extends Words {
  brief: Brief;
  dossier: Dossier;
  rules: Rule[];
  /** Whether a question was never asked, queued or skipped in this Grilling. */
  isNew(question: { key: string }): boolean;
  /** One quotation that really stands in the source, or none. */
  cite(what: Entry | string, source?: "dossier" | "constitution"): Citation[];
}

export function readSheet(brief: Brief): Sheet {
  const sources = {
    dossier: [quotationsIn(brief.dossier), quotationsIn(brief.objective)],
    constitution: [quotationsIn(brief.constitution)],
  };
  const taken = new Set([...brief.answers, ...brief.queue, ...brief.skipped].map(({ key }) => key));
  return {
    ...wordsIn(brief.language),
    brief,
    dossier: readDossier(brief.dossier),
    rules: readConstitution(brief.constitution).rules,
    isNew: ({ key }) => !taken.has(key),
    cite(what, source = "dossier") {
      // A statement has lost its links and its rating, so it may not stand there word for word.
      const texts = typeof what === "string" ? [what] : [what.statement, what.source];
      const quote = texts
        .map((text) => head(text.trim(), LONGEST_QUOTATION))
        .find((text) => sources[source].some((stands) => stands(text)));
      return quote ? [{ source, quote, answer: null }] : [];
    },
  };
}
