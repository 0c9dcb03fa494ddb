import { type ScoutBrief, type ScoutOutput, SECTIONS } from "@/lib/domain/recon/scout";
import { translator } from "@/lib/i18n/translator";
import type { Reader } from "@/lib/workspace/reader";
import { keywordsOf } from "./keywords";
import { clip } from "./text";

const MOST_WORDS = 8;
const MOST_FILES = 8;

/** The files that hold the most of these words, each with one line that shows it. */
async function filesMentioning(reader: Reader, words: string[]) {
  const files = new Map<string, { path: string; line: number; text: string; words: Set<string> }>();
  for (const word of words.slice(0, MOST_WORDS)) {
    for (const match of (await reader.search(word, ""))?.matches ?? []) {
      const file = files.get(match.path) ?? { ...match, words: new Set() };
      file.words.add(word);
      files.set(match.path, file);
    }
  }
  return [...files.values()].sort((one, other) => other.words.size - one.words.size).slice(0, MOST_FILES);
}

/** Sekisho itself adds a repository's layout, tests and dependencies. This finds where the objective's words occur. */
export async function scout(
  { language, objective, request, dossier }: ScoutBrief,
  reader: Reader | null,
): Promise<ScoutOutput> {
  const t = translator(language);
  const found = reader ? await filesMentioning(reader, keywordsOf(request ?? objective)) : [];
  const codebase = found
    .map(({ path, line, text, words }) => ({
      text: clip(t("recon.checklist.mentions", { line, words: [...words].join(", ") }), 800),
      evidence: { source: "file" as const, path, quote: text.replace(/^…|…$/g, "").trim(), answer: null },
    }))
    .filter(({ text, evidence }) => !dossier.includes(`${text} (\`${evidence.path}\`)`));

  const empty = Object.fromEntries(SECTIONS.map((name) => [name, []])) as unknown as ScoutOutput;
  const first = reader ? "facts" : "greenfield";
  const later = codebase.length > 0 ? "foundMore" : "nothingMore";
  return { ...empty, codebase, summary: t(`recon.checklist.${dossier === "" ? first : later}`) };
}
