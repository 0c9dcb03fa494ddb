import type { OrchestratorOutput } from "@/lib/domain/grilling/outputs";
import { readDossier } from "@/lib/formats/dossier";
import { draftQuestion } from "./draft-question";
import { openingPoints } from "./opening";
import type { Point } from "./point";
import type { Sheet } from "./sheet";
import { followUpOf, type Stance, threadOf } from "./stances";
import { verdictOf } from "./verdict";

/** Essentials that the Don may supply in passing, and where the dossier reader files them. */
const SUPPLIED = { audience: "audience", success: "success", boundary: "outOfScope" } as const;

/** The answer that makes a waiting question needless, with the words that do. */
function settlerOf({ kind }: Point, stances: Stance[]): { stance: Stance; words: string } | null {
  if (kind !== "audience" && kind !== "success" && kind !== "boundary") return null;
  for (const stance of stances) {
    const { point, item, answer } = stance;
    const deferred = kind === "boundary" && point.kind === "cut" ? item : null;
    const words = deferred ?? (answer.unknown ? null : readDossier(answer.text ?? "").entries[SUPPLIED[kind]][0]?.text);
    if (words) return { stance, words };
  }
  return null;
}

export function orchestrate(sheet: Sheet): OrchestratorOutput {
  const { brief, say, quote } = sheet;
  if (brief.step !== "idea") return { settled: [], questions: [], verdict: null };

  const opening = openingPoints(sheet);
  const stances = opening.flatMap((point) => threadOf(point, sheet));
  const verdict = verdictOf(stances, sheet);
  if (verdict.result === "REJECT") return { settled: [], questions: [], verdict };

  const settled = opening.flatMap((point) => {
    const by = brief.queue.some(({ key }) => key === point.key) && settlerOf(point, stances);
    if (!by) return [];
    const reason = say(`settled.${point.kind}`, { number: by.stance.answer.number, words: quote(by.words) });
    return [{ key: point.key, reason }];
  });

  const raised = brief.task === "open" ? opening : stances.flatMap((stance) => followUpOf(stance, sheet) ?? []);
  const questions = raised
    .filter(sheet.isNew)
    .slice(0, Math.max(brief.roomForQuestions, 0))
    .map((point) => ({ ...draftQuestion(point, sheet), urgent: brief.task !== "open" }));

  const left = brief.queue.length - settled.length + questions.length;
  return { settled, questions, verdict: left === 0 ? verdict : null };
}
