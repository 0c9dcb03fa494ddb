import type { Language } from "@/lib/domain/language";
import { OWN_QUESTIONS } from "@/lib/domain/questions/own-questions";
import type { Wording } from "@/lib/domain/questions/question-state";
import { CATALOGUES } from "./catalogues";

interface Words {
  prompt: string;
  context: string;
  options: Record<string, { label: string; description: string }>;
}

/** Sekisho's own questions in one language. */
export function wordingIn(language: Language): Wording {
  return (kind) => {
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
