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

const bullets = (lines: string[]) => lines.map((line) => `• ${line}`).join("\n");

function wordGate(subject: GateSubject, language: Language): QuestionContent {
  const { title, slug, criteria, side, declares, skipsAudit, gate } = subject;
  const t = translator(language);
  const about = t("gates.question.about", { slug, gate, name: t(`board.gates.${gate}`) });
  const paragraphs = [
    about,
    skipsAudit && t(`gates.question.skipsAudit.${skipsAudit}`),
    bullets(criteria) || t("gates.question.noCriteria"),
    side &&
      declares &&
      [t("gates.question.scope", { side, count: declares.length }), bullets(declares)].filter(Boolean).join("\n"),
  ];
  return {
    key: "gate",
    topic: null,
    prompt: t("gates.question.prompt", { title, gate }),
    context: paragraphs.filter(Boolean).join("\n\n"),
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
