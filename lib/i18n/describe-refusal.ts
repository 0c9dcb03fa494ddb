import type { Language } from "@/lib/domain/language";
import type { Refusal } from "@/lib/domain/refusal";
import { CATALOGUES } from "./catalogues";
import { translator } from "./translator";

/** The refusal as a sentence. A program is told the field by its path, and a person by its label. */
export function describeRefusal({ code, values }: Refusal, language: Language, fieldAs: "path" | "label" = "path") {
  const labels: Record<string, string | undefined> = CATALOGUES[language].refusals.fields;
  const path = String(values.field ?? "");
  const name = path.split(".").findLast((part) => !/^\d+$/.test(part)) ?? "";
  const field = (fieldAs === "label" && Object.hasOwn(labels, name) && labels[name]) || path;
  return translator(language)(`refusals.${code}`, { ...values, field });
}
