import type { BlockContent, Heading, List, Nodes, Paragraph, PhrasingContent, RootContent } from "mdast";
import { toMarkdown } from "mdast-util-to-markdown";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { parsesQuickly } from "@/lib/domain/parses-quickly";

// A document is built as a tree and then written, so that the writer escapes whatever people typed.

const text = (value: string) => ({ type: "text", value }) as const;

const oneLine = (value: string) => value.replace(/\s+/g, " ").trim();

// Markdown can hold a blank line, or a space at a line's edge, only as a character reference.
const linesOf = (value: string) => value.split(/\r\n?|\n/).map((line) => line.trim());

export function heading(depth: Heading["depth"], value: string): Heading {
  return { type: "heading", depth, children: [text(oneLine(value))] };
}

/** Plain words, with an optional label in bold before them. */
export function paragraph(value: string, label?: string): Paragraph {
  const words = linesOf(value).filter(Boolean).join("\n");
  const lead: PhrasingContent[] = label ? [{ type: "strong", children: [text(oneLine(label))] }] : [];
  return { type: "paragraph", children: [...lead, text(label && words ? ` ${words}` : words)] };
}

/** The same for words that may hold blank lines, each of which starts a paragraph. */
export function paragraphs(value: string, label?: string): Paragraph[] {
  const parts = linesOf(value)
    .join("\n")
    .trim()
    .split(/\n{2,}/);
  return parts.map((part, index) => paragraph(part, index === 0 ? label : undefined));
}

export function list(items: BlockContent[][]): List[] {
  const children = items.map((blocks) => ({ type: "listItem", children: blocks }) as const);
  return children.length > 0 ? [{ type: "list", spread: items.some((blocks) => blocks.length > 1), children }] : [];
}

/** No HTML and no images, which a viewer would run or fetch, and no heading that could pass for the document's own. */
function tame(node: Nodes, inline: boolean): Nodes {
  if (node.type === "html") return inline ? text(node.value) : paragraph(node.value);
  if (node.type === "image" || node.type === "imageReference") return text(node.alt ?? "");
  if (!("children" in node)) return node;
  const holdsBlocks = ["root", "blockquote", "list", "listItem"].includes(node.type);
  const children = node.children.map((child) => tame(child, !holdsBlocks));
  if (node.type === "heading") return { ...node, depth: Math.min(6, node.depth + 3), children } as Heading;
  return { ...node, children } as Nodes;
}

/** An agent's own Markdown. */
export function prose(markdown: string): BlockContent[] {
  if (!parsesQuickly(markdown)) return paragraphs(markdown);
  try {
    const { children } = unified().use(remarkParse).parse(markdown);
    return children.map((child) => tame(child, false) as BlockContent);
  } catch {
    // Nested too deeply to walk.
    return paragraphs(markdown);
  }
}

export function writeMarkdown(children: RootContent[]): string {
  return toMarkdown({ type: "root", children }, { bullet: "-" });
}
