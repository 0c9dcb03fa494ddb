import type { Heading, Parents, Root } from "mdast";

const MAX_NESTING = 50;
const DEPTHS = [1, 2, 3, 4, 5, 6] as const;

/** Ranks the headings from `headingLevel` down, and turns each block of HTML into a paragraph of its own text. */
export function remarkFitPage({ headingLevel }: { headingLevel: number }) {
  return (tree: Root, source: { value: { length: number } }) => {
    let cells = 0;
    const headings: Heading[] = [];

    function walk(parent: Parents, nesting: number) {
      if (nesting > MAX_NESTING) throw new RangeError(`Markdown is nested more than ${MAX_NESTING} deep`);
      const holdsBlocks = ["root", "blockquote", "listItem", "footnoteDefinition"].includes(parent.type);
      for (const [index, node] of parent.children.entries()) {
        if (node.type === "heading") headings.push(node);
        // Short rows are padded to the header's width, so a few kB could make a million cells.
        if (node.type === "table") cells += (node.align?.length ?? 0) * node.children.length;
        if (cells > source.value.length)
          throw new RangeError("Markdown's tables have more cells than it has characters");
        if (node.type === "html" && holdsBlocks) {
          parent.children[index] = {
            type: "paragraph",
            data: { hProperties: { className: ["whitespace-pre-wrap"] } },
            children: [{ type: "text", value: node.value }],
          };
        }
        if ("children" in node) walk(node, nesting + 1);
      }
    }

    walk(tree, 0);
    const used = DEPTHS.filter((depth) => headings.some((heading) => heading.depth === depth));
    for (const heading of headings) heading.depth = DEPTHS[headingLevel - 1 + used.indexOf(heading.depth)] ?? 6;
  };
}
