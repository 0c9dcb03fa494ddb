import { createTranslator } from "use-intl/core";
import type { Language } from "@/lib/domain/language";
import { CATALOGUES } from "./catalogues";

/** Translates outside React, by full key: `translator("ja")("common.close")`. */
export function translator(language: Language) {
  return createTranslator({ locale: language, messages: CATALOGUES[language], timeZone: "UTC" });
}

export type Translator = ReturnType<typeof translator>;
