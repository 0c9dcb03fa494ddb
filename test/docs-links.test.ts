import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { toString as textOf } from "mdast-util-to-string";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";

const PAGES = globSync(["README*.md", "CONTRIBUTING.md", "docs/*.md"]);

const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const parser = unified().use(remarkParse);
const NODES = new Map(PAGES.map((page) => [page, flatten(parser.parse(readFileSync(page, "utf8")))]));

// As GitHub makes them.
const anchorsOf = (page) =>
  NODES.get(page)
    .filter(({ type }) => type === "heading")
    .map((heading) => textOf(heading).toLowerCase())
    .map((words) => words.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));

function linksOf(page) {
  return NODES.get(page)
    .filter(({ url }) => url !== undefined && !URL.canParse(url))
    .map(({ url }) => url.split("#"))
    .map(([path, anchor]) => ({ file: path ? join(dirname(page), path) : page, anchor }));
}

test.each(PAGES)("every relative link in %s leads to a file and a heading that exist", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test.each(["README.md", "README.ja.md"])("%s links to every other page", (readme) => {
  expect([readme, ...linksOf(readme).map(({ file }) => file)]).toEqual(expect.arrayContaining(PAGES));
});
