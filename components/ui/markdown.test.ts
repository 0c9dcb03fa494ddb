import * as fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { IntlProvider } from "use-intl";
import { expect, test } from "vitest";
import { CATALOGUES } from "@/lib/i18n/catalogues";
import { Markdown } from "./markdown";

function render(text, props = {}) {
  const intl = { locale: "en", messages: CATALOGUES.en, timeZone: "UTC" };
  return renderToStaticMarkup(createElement(IntlProvider, intl, createElement(Markdown, props, text)));
}

test.each([
  ["<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"],
  ["Returns List<String> or <b>none</b>", "Returns List&lt;String&gt; or &lt;b&gt;none&lt;/b&gt;"],
  ["<!-- a remark -->", "&lt;!-- a remark --&gt;"],
  ["- <div>\n  in a list", "&lt;div&gt;\nin a list"],
  ["| a |\n|---|\n| x<br>y |", "x&lt;br&gt;y"],
])("keeps the HTML in %j as text", (text, shown) => {
  expect(render(text)).toContain(shown);
});

test("shows an image's alt text and never its address", () => {
  const html = render("![the plan](https://example.test/a.png) ![][b]\n\n[b]: https://example.test/b.png");
  expect(html).toContain("[Image: the plan]");
  expect(html).toContain("[Image]");
  expect(html).not.toMatch(/<img|example\.test/);
});

test.each(["https://example.test/a", "http://example.test", "mailto:owner@example.test"])("links to %s", (href) => {
  expect(render(`[here](${href})`)).toContain(`<a href="${href}" target="_blank" rel="noreferrer"`);
});

test.each(["javascript:alert(1)", "data:text/html,x", "//example.test", "/settings", "irc://example.test", "#top"])(
  "keeps only the words of a link to %s",
  (href) => {
    expect(render(`[here](${href})`)).toContain("<p>here</p>");
  },
);

test("ranks headings below the page's own, with no gaps", () => {
  expect(render("# A\n#### B").match(/<h\d>/g)).toEqual(["<h3>", "<h4>"]);
  expect(render("## A\n### B\n#### C", { headingLevel: 5 }).match(/<h\d>/g)).toEqual(["<h5>", "<h6>", "<h6>"]);
});

test("reads Japanese emphasis and ranges", () => {
  expect(render("**「重要」**です")).toContain("<strong>「重要」</strong>です");
  expect(render("3~5日、または7~9日")).toContain("3~5日、または7~9日");
});

test("lets the keyboard reach wide tables and code", () => {
  expect(render("| a |\n|---|\n| b |\n\n```\nc\n```").match(/tabindex="0"/g)).toHaveLength(2);
});

test("shows text that is nested too deeply as it was written", () => {
  expect(render(`${">".repeat(300)} deep`)).toContain(`${"&gt;".repeat(300)} deep`);
});

test.each([
  ["too long", "word ".repeat(12_001)],
  ["of too many lines", "a\n=\n".repeat(1300)],
  ["with too many marks in a paragraph", `${"*a ".repeat(1001)}${"a* ".repeat(1001)}`],
  ["with too much after an open bracket", `![${"(a) ".repeat(2100)}`],
  ["with too many open tags", "a <!--".repeat(2600)],
])("shows text %s to parse quickly as it was written", (_, text) => {
  expect(render(`# Plan\n\n${text}`)).toContain("# Plan");
});

test("parses a long, ordinary document", () => {
  const section = `## Part\n\n${"- **Risk**: a [link](https://example.test) and some more words\n".repeat(8)}\n`;
  expect(render(section.repeat(100)).match(/<strong>/g)).toHaveLength(800);
});

test("a line that skips the parser comes out as the parser would give it", async () => {
  const marks = [..."a語 .:/#!|>-+=()\"'1*_`~[]<&@\\\t\u3000", "www.", "http", "amp;", "b.example"];
  const line = fc.array(fc.constantFrom(...marks), { maxLength: 6 }).map((parts) => `A ${parts.join("")}`);
  // A line break at the end changes nothing, but takes the text to the parser.
  await fc.assert(
    fc.property(line, (text) => render(text) === render(`${text}\n`)),
    { seed: 1, numRuns: 500 },
  );
});

test("a text that was rendered before still takes its heading level, and its footnotes their own ids", () => {
  expect(render("# Plan", { headingLevel: 2 })).toContain("<h2>Plan</h2>");
  expect(render("# Plan", { headingLevel: 4 })).toContain("<h4>Plan</h4>");
  const twice = [1, 2].map((key) => createElement(Markdown, { key }, "Claim[^a]\n\n[^a]: Source"));
  const html = renderToStaticMarkup(
    createElement(IntlProvider, { locale: "en", messages: CATALOGUES.en, timeZone: "UTC" }, twice),
  );
  expect(new Set(html.match(/<li id="[^"]+"/g)).size).toBe(2);
});

test("a table whose short rows would be padded to a million cells stays text", () => {
  const html = render(`${"|a".repeat(1000)}\n${"|-".repeat(1000)}\n${"a\n".repeat(1000)}`);
  expect(html).toContain("|a|a|a");
  expect(html).not.toContain("<td");
});
