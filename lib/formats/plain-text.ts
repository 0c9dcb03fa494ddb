import type { Nodes } from "mdast";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";

const parser = unified().use(remarkParse).use(remarkGfm, { singleTilde: false }).use(remarkCjkFriendly).freeze();

const MARKS = /[*_`~[\]<\\&]/g;
const MOST_MARKS = 300;
const BUDGET = 400_000;
const COST_OF_A_CALL = 200;
const FORMATTING_TAG = /^<\/?(?:a|b|i|u|p|br|em|strong|span|div|sub|sup|kbd|code|img|details|summary)\b/i;
const WRAPPED_JAPANESE = /(?<=[\u3001-\u9fff\uff01-\uff60])\n(?=[\u3001-\u9fff\uff01-\uff60])/g;

function textOf(node: Nodes): string {
  if (node.type === "delete" || node.type === "image") return "";
  if (node.type === "html" && FORMATTING_TAG.test(node.value)) return /^<br/i.test(node.value) ? " " : "";
  if (node.type === "break") return " ";
  if ("value" in node) return node.value;
  return "children" in node ? node.children.map(textOf).join("") : "";
}

export type PlainText = (source: string) => string;

/**
 * Turns inline Markdown into one line of plain text, without what is struck through. remark takes quadratic time on
 * runs of marks and on what follows an open bracket, so each document gets a budget; past it, a passage keeps its words
 * and only loses its bold marks.
 */
export function plainTextReader(): PlainText {
  let left = BUDGET;
  const known = new Map<string, string>();

  function withoutMarks(line: string): string {
    const marks = line.match(MARKS)?.length ?? 0;
    if (marks === 0) return line;
    const afterBracket = line.includes("[") ? line.length - line.indexOf("[") : 0;
    const cost = COST_OF_A_CALL + line.length + marks ** 2 / 10 + afterBracket ** 2 / 200;
    if (marks > MOST_MARKS || cost > left) return line.replaceAll("**", "");
    left -= cost;
    // The leading word keeps remark from taking "1." or ">" for the start of a block.
    const text = textOf(parser.parse(`x ${line}`)).slice(1);
    known.set(line, text);
    return text;
  }

  return (source) => {
    const line = source.replace(WRAPPED_JAPANESE, "").replaceAll("\n", " ");
    return (known.get(line) ?? withoutMarks(line)).replace(/\s+/g, " ").trim();
  };
}

const SENTENCE_END =
  /(?<=[。！？])(?![」』）)。！？])|(?<=[.!?]["”’)]?)(?<!\b(?:e\.g|i\.e|vs|Mr|Ms|Dr|No)\.) (?=["“]?[\p{Lu}\p{Lo}\d])/u;

export function sentencesOf(text: string): string[] {
  return text
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
