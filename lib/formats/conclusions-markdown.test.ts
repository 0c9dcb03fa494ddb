import { toString as textOf } from "mdast-util-to-string";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { writeConclusions } from "./conclusions-markdown";

const TYPED = "  First <b>line</b> \r\n \r\n\r\n    # Second *part*  \n\t- still text \n";

test("blank lines and outer spaces come out as paragraphs of plain text", () => {
  const answer = { number: 1, prompt: TYPED, chosen: null, text: TYPED, unknown: false, by: "Don", raisedAgain: [] };
  const conclusions = {
    ...{ endedBecause: "best-available-consensus", objective: TYPED, consent: { by: "Don", text: TYPED } },
    verdict: { result: "CHALLENGE", reasons: [], refinedObjective: TYPED },
    ...{ ideaAnswers: [answer], designAnswers: [], donsView: [], closingAnswers: [] },
    ...{ solution: "<pre>\n a\n\n b </pre>", decisions: [], rejected: [], resolved: [] },
    unresolved: [{ title: " Spaced ", risk: "low", mitigation: "None." }],
  };
  const markdown = writeConclusions(conclusions, { title: "Lending ", language: "en", authors: [] });
  expect(markdown).not.toContain("&#");

  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  const nodes = flatten(unified().use(remarkParse).parse(markdown));
  const texts = nodes.filter(({ type }) => type === "paragraph").map((node) => textOf(node));
  expect(texts.filter((text) => text.endsWith("First <b>line</b>"))).toHaveLength(5);
  expect(texts.filter((text) => text.startsWith("# Second *part*\n- still text"))).toHaveLength(5);
  expect(nodes.filter(({ type }) => type === "html" || type === "emphasis")).toEqual([]);
});
