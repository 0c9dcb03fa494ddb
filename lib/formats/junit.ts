import { SaxesParser } from "saxes";
import { type JunitReport, reportOf, type TestCase } from "@/lib/domain/commands/junit";
import { refuse } from "@/lib/domain/refusal";
import { MOST_NESTING, MOST_RESULTS } from "@/lib/domain/scans/report";

type Outcome = TestCase["outcome"];

const MOST_CHARACTERS = 4000;
/** A case has one outcome: the last of these that it shows. */
const RANK: Outcome[] = ["passed", "skipped", "failed", "errored"];
const ELEMENTS = new Map<string, Outcome>([
  ["skipped", "skipped"],
  ["failure", "failed"],
  ["error", "errored"],
]);

// Runners copy a terminal's colours and control characters into their messages, although XML forbids them.
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to remove
const COLOUR = /(?:\x1b|&#(?:x0*1b|0*27);)\[[\d;]{0,30}m/gi;
const CONTROL = /[^\P{Cc}\t\n\r]|[\ufffe\uffff]|&#(?:x0*(?:[0-8bcef]|1[\da-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));/giu;

const short = (text: string) => text.slice(0, MOST_CHARACTERS).toWellFormed();
const claimed = (text?: string) => Math.max(Number(text) || 0, 0);

function outcomeOfStatus(status = ""): Outcome {
  if (/^(disabled|notrun|skipped)$/i.test(status)) return "skipped";
  return /^(fail(ed|ure)?|error)$/i.test(status) ? "failed" : "passed";
}

/** Reads a JUnit report, and refuses one that is cut off. */
export function readJunit(text: string): JunitReport {
  const parser = new SaxesParser();
  const cases: TestCase[] = [];
  /** For each open element: the suite and the case that it lies in, and whether its text explains that case. */
  const open: { suite: string; file: string | null; testCase?: TestCase; explains?: boolean }[] = [];
  let claimedFailures = 0;

  parser.on("error", () => refuse("report-not-xml", { line: parser.line }));
  parser.on("doctype", () => refuse("report-doctype"));
  parser.on("closetag", () => open.pop());
  parser.on("opentag", ({ name, attributes }) => {
    const isSuite = name === "testsuites" || name === "testsuite";
    if (open.length === 0 && !isSuite) refuse("not-junit");
    if (open.length >= MOST_NESTING) refuse("report-too-deep", { limit: MOST_NESTING });
    const { suite = "", file = null, testCase } = open.at(-1) ?? {};
    const here: (typeof open)[number] = { suite, file: attributes.file ? short(attributes.file) : file, testCase };
    open.push(here);

    const shown = ELEMENTS.get(name);
    if (isSuite) {
      here.suite = attributes.name ?? suite;
      claimedFailures = Math.max(claimedFailures, claimed(attributes.failures) + claimed(attributes.errors));
    } else if (name === "testcase") {
      if (cases.length >= MOST_RESULTS) {
        refuse("too-many-results", { limit: MOST_RESULTS, actual: text.split("<testcase").length - 1 });
      }
      here.testCase = {
        name: short(attributes.name ?? ""),
        suite: short(attributes.classname || suite),
        file: here.file,
        outcome: outcomeOfStatus(attributes.status),
        flaky: false,
        message: "",
      };
      cases.push(here.testCase);
    } else if (!testCase) {
      // A suite that failed to set up has no case to carry the error.
      if (shown && shown !== "skipped") claimedFailures = Math.max(claimedFailures, 1);
    } else if (shown && RANK.indexOf(shown) >= RANK.indexOf(testCase.outcome)) {
      Object.assign(testCase, { outcome: shown, flaky: false, message: short(attributes.message ?? "") });
      here.explains = true;
    } else if (name === "flakyFailure" || name === "flakyError") testCase.flaky = testCase.outcome === "passed";
  });
  for (const event of ["text", "cdata"] as const) {
    parser.on(event, (words) => {
      const { testCase, explains } = open.at(-1) ?? {};
      if (!testCase || !explains) return;
      const parts = words.includes(testCase.message) ? [words] : [testCase.message, words];
      testCase.message = short(parts.join("\n").trim());
    });
  }

  parser.write(text.trimStart().replace(COLOUR, "").replace(CONTROL, "")).close();
  return reportOf(cases, claimedFailures);
}
