import { findingKey } from "@/lib/domain/findings/finding";
import type { ExportedQuestion } from "@/lib/domain/imports/heist-records";
import { contentOf, type QuestionState } from "@/lib/domain/questions/question-state";
import { translator } from "@/lib/i18n/translator";
import { wordingIn } from "@/lib/i18n/word-own-question";
import type { Reading } from "../operation";

/** Those that the Don has been asked, and the tolerances that were decided. Nothing that waits in a queue. */
export async function exportedQuestions({ tx, project }: Reading, heistId: string): Promise<ExportedQuestion[]> {
  const t = translator(project.language);
  const rows = await tx.question.findMany({
    where: {
      heistId,
      OR: [{ audience: "don", status: { in: ["answered", "pending"] } }, { decision: { isNot: null } }],
    },
    include: {
      answers: { orderBy: { version: "desc" }, take: 1 },
      decision: { include: { finding: { select: { number: true, title: true } } } },
    },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  // One of Sekisho's own that is still open is asked again wherever it applies.
  const told = rows.filter(({ status, content }) => status !== "pending" || content !== null);
  const questions = told.map((row): ExportedQuestion => {
    const { id, status, decision } = row;
    if (decision) {
      const { kind, expiresOn, finding, reason, decidedByName, at } = decision;
      const choice = t("imports.written.decision", { kind, day: expiresOn ?? "" });
      const prompt = t("imports.written.tolerate", { finding: findingKey(finding.number), title: finding.title });
      return { id, prompt, context: "", answer: { choice, text: reason, by: decidedByName ?? "", at } };
    }
    const { prompt, context, options } = contentOf(row as unknown as QuestionState, wordingIn(project.language));
    const offered = options.map(({ label, description }) => `${label}: ${description}`);
    const given = status === "answered" ? row.answers[0] : undefined;
    const chosen = given?.unknown
      ? t("imports.written.unknown")
      : options.find(({ id }) => id === given?.optionId)?.label;
    return {
      ...{ id, prompt, context: [context, ...offered].filter(Boolean).join("\n\n") },
      answer: given ? { choice: chosen ?? null, text: given.text, by: given.byName, at: given.at } : null,
    };
  });
  const when = ({ answer }: ExportedQuestion) => answer?.at.getTime() ?? Number.MAX_SAFE_INTEGER;
  return questions.sort((one, other) => when(one) - when(other));
}
