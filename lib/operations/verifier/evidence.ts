import type { Actor } from "@/lib/domain/access";
import { maskCode } from "@/lib/domain/audit/mask";
import { findQuotation } from "@/lib/domain/grilling/find-quotation";
import type { Language } from "@/lib/domain/language";
import type { Problem } from "@/lib/domain/problem";
import { translator } from "@/lib/i18n/translator";
import type { Reader } from "@/lib/workspace/reader";

export type Quoted = { path: string; quote: string };

/** The line at which a quotation begins, or null if the file lacks it. It may be copied from masked text. */
export async function lineOf(reader: Pick<Reader, "read">, { path, quote }: Quoted): Promise<number | null> {
  const read = await reader.read(path);
  for (const text of "text" in read ? [read.text, maskCode(read.text)] : []) {
    const found = findQuotation(text, quote);
    if (found) return text.slice(0, found.start).split("\n").length;
  }
  return null;
}

/** Unlike in a Grilling, a quotation that stays wrong is never let through as unverified. */
export async function quotationProblems(reader: Pick<Reader, "read">, quotations: [field: string, Quoted][]) {
  const problems: Problem[] = [];
  for (const [field, quoted] of quotations) {
    if ((await lineOf(reader, quoted)) !== null) continue;
    const message = `The snapshot has no readable file "${quoted.path}" with these words. Copy them exactly, and give the path as repository-name/path`;
    problems.push({ code: "evidence", path: field, message });
  }
  return problems;
}

export const quotedAt = (field: string, evidence: Quoted[]) =>
  evidence.map((quoted, index): [string, Quoted] => [`${field}.evidence.${index}`, quoted]);

export const quotedLine = ({ path, quote }: Quoted) => `${path}: ${quote}`;

/** An outside agent keeps whatever tools it has, and what it decides says so. */
export function seatNote({ token }: Actor, language: Language): string | undefined {
  return token && !token.run ? translator(language)("verifier.notEnforced") : undefined;
}
