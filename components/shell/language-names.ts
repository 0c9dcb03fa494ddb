import type { Language } from "@/lib/domain/language";

/** Each in its own language, so that it can be found from a page that one cannot read. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "日本語" };
