import type { Language } from "@/lib/domain/language";
import { GATE_OPTIONS, OWN_QUESTIONS } from "@/lib/domain/questions/own-questions";
import type { GateSubject, QuestionContent, Wording } from "@/lib/domain/questions/question-state";
import { CATALOGUES } from "./catalogues";
import { translator } from "./translator";

interface Words {
  prompt: string;
  context: string;
  options: Record<string, { label: string; description: string }>;
}

function wordGate({ title, slug, criteria, gate }: GateSubject, language: Language): QuestionContent {
  const t = translator(language);
  const about = t("gates.question.about", { slug, gate, name: t(`board.gates.${gate}`) });
  const listed = criteria.map((criterion) => `• ${criterion}`).join("\n");
  return {
    key: "gate",
    topic: null,
    prompt: t("gates.question.prompt", { title, gate }),
    context: `${about}\n\n${listed || t("gates.question.noCriteria")}`,
    evidence: [],
    options: GATE_OPTIONS.map((id) => ({
      id,
      label: t(`gates.question.${id}.label`),
      description: t(`gates.question.${id}.description`, { gate }),
      recommendedBecause: null,
    })),
  };
}

/** Sekisho's own questions in one language. */
export function wordingIn(language: Language): Wording {
  return (kind) => {
    if (typeof kind !== "string") return wordGate(kind, language);
    const { prompt, context, options }: Words = CATALOGUES[language].questions[kind];
    const ids: readonly string[] = OWN_QUESTIONS[kind];
    return {
      key: kind,
      topic: null,
      prompt,
      context,
      evidence: [],
      options: ids.map((id) => {
        const words = options[id];
        if (!words) throw new Error(`The option "${id}" of "${kind}" has no words in "${language}".`);
        return { id, ...words, recommendedBecause: null };
      }),
    };
  };
}
