import type { BriefAnswer } from "@/lib/domain/grilling/brief";
import type { Sheet } from "./sheet";

const NOTHING =
  /^(?:no(?:ne|pe)?|nothing(?: else)?|no,? (?:thanks|nothing(?: else)?|that['’]?s all)|n\/a|いいえ|(?:特に)?(?:なし|無し|ない|ないです|ありません))[.!。！]?$/i;

export interface DonsView {
  agreement: "agree" | "partly" | "disagree" | null;
  /** Answers that raise a concern, and that override the proposal. Either may lack the words that say what. */
  missed: BriefAnswer | null;
  override: BriefAnswer | null;
  /** All three answers in a paragraph. */
  account: string;
}

export function donsView({ brief, say, quote, sentences }: Sheet): DonsView {
  const answerTo = (name: string) => brief.answers.find(({ key, step }) => key === name && step === "view");
  const [agree, missed, override] = ["agree", "missed-concern", "override"].map(answerTo);
  const saysYes = (answer: BriefAnswer | undefined, yes: string) =>
    answer && !answer.unknown && (answer.chosen ? answer.chosen.id === yes : !NOTHING.test(answer.text ?? ""))
      ? answer
      : null;
  const agreement = (["agree", "partly", "disagree"] as const).find((id) => id === agree?.chosen?.id) ?? null;
  const view = { agreement, missed: saysYes(missed, "missed"), override: saysYes(override, "override") };

  const told = (name: string, answer: BriefAnswer | undefined, said: string | null) =>
    answer && [
      say(`view.${name}`, { said: said ?? (answer.unknown ? "unknown" : "other") }),
      answer.text && !answer.unknown && say("stance.added", { words: quote(answer.text, 1500) }),
    ];
  const parts = [
    told("agreement", agree, agreement),
    told("missed", missed, view.missed && "yes"),
    told("override", override, view.override && "yes"),
  ];
  return { ...view, account: sentences(parts.flat()) || say("view.none") };
}
