import { z } from "zod";
import type { Problem } from "../problem";

export const DigesterOutput = z.object({
  rules: z
    .array(
      z.object({
        text: z.string().trim().min(1).describe("One rule, with its conditions and exceptions."),
        passages: z.array(z.int()).min(1).describe("The numbers of the passages that it comes from."),
      }),
    )
    .min(1),
  withoutRules: z.array(z.int()).describe("The numbers of the passages that hold no rule."),
});
export type DigesterOutput = z.output<typeof DigesterOutput>;

const FENCED = /^ *(```|~~~)[\s\S]*?(?:^ *\1.*$|(?![\s\S]))/gm;
const BREAK = /\n\s*\n|\n(?= *(?:[-*+・]|\d+[.)]) ?\S|#)|(?<=^#.*)\n/m;
const BINDING =
  /\b(must|shall|should|never|always|avoid|do not|don['’]t|required|forbidden|prohibited)\b|必ず|禁止|必須|べき|ならない|なりません|いけない|いけません|ください|こと。?$/im;
const MOST_PROBLEMS = 30;

/** Paragraphs, list items, headings and whole code blocks. Passage 1 is the first. */
export function passagesOf(document: string): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const block of document.matchAll(FENCED)) {
    parts.push(...document.slice(from, block.index).split(BREAK), block[0]);
    from = block.index + block[0].length;
  }
  return [...parts, ...document.slice(from).split(BREAK)].map((part) => part.trim()).filter(Boolean);
}

export const digestText = ({ rules }: DigesterOutput) => rules.map(({ text }) => `- ${text}`).join("\n");

function faultOf(passage: string, kept: string[], dropped: boolean): string | null {
  const binds = !/^(```|~~~)/.test(passage) && BINDING.test(passage);
  if (kept.length === 0 && !dropped) return "is in no rule, and not in withoutRules";
  if (!binds) return null;
  if (kept.length === 0) return "is worded as a rule, so it cannot be left out";
  const names = [...passage.matchAll(/`([^`\n]+)`/g)].map(([, name = ""]) => name);
  const lost = names.find((name) => !kept.some((text) => text.includes(name)));
  return lost ? `names ${JSON.stringify(lost)}, which its rules must keep as it is written` : null;
}

/** What can be told without understanding: no passage is overlooked, and none that is worded as a rule is dropped. */
export function checkDigest(document: string, { rules, withoutRules }: DigesterOutput): Problem[] {
  const passages = passagesOf(document);
  const problems = passages.flatMap((passage, index) => {
    const number = index + 1;
    const kept = rules.filter((rule) => rule.passages.includes(number)).map(({ text }) => text);
    const fault = faultOf(passage, kept, withoutRules.includes(number));
    return fault ? `Passage ${number} ${fault}.` : [];
  });
  const unknown = rules.flatMap((rule) => rule.passages).find((number) => !passages[number - 1]);
  if (unknown !== undefined) problems.unshift(`There is no passage ${unknown}.`);
  return problems.slice(0, MOST_PROBLEMS).map((message) => ({ code: "incomplete", path: "rules", message }));
}
