import { isLanguage, type Language } from "@/lib/domain/language";

/** The language that an Accept-Language header prefers among ours, or English. */
export function negotiateLanguage(header: string | null | undefined): Language {
  const ranked = (header ?? "")
    .split(",")
    .map(readRange)
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return ranked.map(({ language }) => language).find(isLanguage) ?? "en";
}

function readRange(range: string) {
  const [tag = "", ...parameters] = range.split(";").map((part) => part.trim().toLowerCase());
  const quality = parameters.find((parameter) => parameter.startsWith("q="));
  return { language: tag.split("-")[0], weight: quality ? Number(quality.slice(2)) : 1 };
}
