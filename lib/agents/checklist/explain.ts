import type { ExplainerBrief, Explanation } from "@/lib/domain/questions/explanation";
import { translator } from "@/lib/i18n/translator";

/** Rules cannot reword a question, so this says what kind of decision it is and how to go about it. */
export function explain({ language, question: { topic } }: ExplainerBrief): Explanation {
  const t = translator(language);
  const advice = [
    t("recon.explain.byRules"),
    t(`recon.explain.topic.${topic ?? "course"}`),
    topic && t("recon.explain.unsure"),
  ];
  return {
    plainly: advice.filter(Boolean).join(language === "ja" ? "" : " "),
    options: [],
  };
}
