import { createTranslator } from "use-intl/core";
import type { Language } from "@/lib/domain/language";
import { phrase } from "./text";
import enConcerns from "./words/en/concerns.json";
import enContract from "./words/en/contract.json";
import enIdea from "./words/en/idea.json";
import enProbes from "./words/en/probes.json";
import enReports from "./words/en/reports.json";
import jaConcerns from "./words/ja/concerns.json";
import jaContract from "./words/ja/contract.json";
import jaIdea from "./words/ja/idea.json";
import jaProbes from "./words/ja/probes.json";
import jaReports from "./words/ja/reports.json";

// These are apart from the screens' catalogues, which are sent to browsers: a question must not get there early.
const en = { ...enIdea, ...enConcerns, ...enProbes, ...enReports, ...enContract };
export const MESSAGES: Record<Language, typeof en> = {
  en,
  ja: { ...jaIdea, ...jaConcerns, ...jaProbes, ...jaReports, ...jaContract },
};

type Values = Record<string, string | number>;

export interface Words {
  say(key: string, values?: Values): string;
  has(key: string): boolean;
  /** In quotation marks, so that a question among someone's words is not taken for the checklist's own. */
  quote(text: string, most?: number): string;
  list(items: string[]): string;
  sentences(parts: (string | false | null | undefined)[]): string;
}

const QUOTES: Record<Language, (text: string) => string> = {
  en: (text) => `“${text.replaceAll("“", "‘").replaceAll("”", "’")}”`,
  ja: (text) => `「${text.replace(/[「｢]/g, "『").replace(/[」｣]/g, "』")}」`,
};

export function wordsIn(language: Language): Words {
  const onError = (error: Error) => {
    throw error;
  };
  // Keys are put together from the table of kinds, so a test checks them and the compiler cannot.
  const translate = createTranslator({ locale: language, messages: MESSAGES[language], onError }) as Words["say"] &
    Pick<Words, "has">;
  return {
    // A quotation that ends in its own mark needs no full stop after it.
    say: (key, values) => translate(key, values).replace(/([?!]”)\./g, "$1"),
    has: translate.has,
    quote: (text, most) => QUOTES[language](phrase(text, most)),
    list: (items) => (language === "ja" ? items.join("") : new Intl.ListFormat("en-GB").format(items)),
    sentences: (parts) => parts.filter(Boolean).join(language === "ja" ? "" : " "),
  };
}
