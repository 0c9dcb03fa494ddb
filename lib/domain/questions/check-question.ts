import type { Problem } from "../problem";
import { countQuestions } from "./count-questions";
import type { QuestionDraft } from "./question-draft";

const JAPANESE = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u;
const MOST_WORDS = 5;
const MOST_JAPANESE_CHARACTERS = 16;

type Asked = Pick<QuestionDraft, "prompt" | "context" | "options">;

function labelFault(label: string): string | null {
  if (label === "") return `must have 1 to ${MOST_WORDS} words, but is empty`;
  const characters = [...label.normalize("NFC")].length;
  if (JAPANESE.test(label) && characters > MOST_JAPANESE_CHARACTERS) {
    return `may have at most ${MOST_JAPANESE_CHARACTERS} characters in Japanese, but has ${characters}: "${label}"`;
  }
  const words = label.split(/\s+/).length;
  return words > MOST_WORDS ? `must have 1 to ${MOST_WORDS} words, but has ${words}: "${label}"` : null;
}

function optionProblems(options: Asked["options"], path: string): Problem[] {
  const problems: Problem[] = [];
  const add = (field: string, message: string) => problems.push({ code: "options", path: `${path}${field}`, message });

  if (options.length < 2 || options.length > 4) add("", `must have 2 to 4 options, but has ${options.length}`);
  const recommended = options.filter((option) => option.recommendedBecause).length;
  if (recommended > 1) add("", `may recommend at most 1 option, but recommends ${recommended}`);

  options.forEach(({ label, description }, index) => {
    const fault = labelFault(label.trim());
    if (fault) add(`.${index}.label`, fault);
    if (options.findIndex((other) => other.label === label) < index) add(`.${index}.label`, `repeats "${label}"`);
    if (description.trim() === "") add(`.${index}.description`, "must say what choosing it means, but is empty");
  });
  return problems;
}

/** One question, with 2 to 4 labelled and described options. */
export function checkQuestion(question: Asked, path: string): Problem[] {
  const problems = optionProblems(question.options, `${path}.options`);
  const count = Math.max(countQuestions(question.prompt), 1) + countQuestions(question.context ?? "");
  if (count > 1) {
    problems.push({
      code: "several-questions",
      path,
      message: `may ask 1 question in its prompt and none in its context, but asks ${count}. Split it into separate questions`,
    });
  }
  return problems;
}
