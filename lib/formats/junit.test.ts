import { expect, test } from "vitest";
import { resultOf } from "@/lib/domain/refusal";
import { readJunit } from "./junit";

const suite = (cases: string, header = "") => `<?xml version="1.0"?><testsuite name="s" ${header}>${cases}</testsuite>`;
const PASS = '<testcase name="adds"/>';

test("counts cases at any depth, each once, by its worst outcome", () => {
  const report = readJunit(`<testsuites tests="99"><testsuite name="outer"><testsuite name="inner" file="a.php">
    ${PASS}${PASS}
    <testcase name="off" status="disabled"/>
    <testcase name="both"><error message="teardown">trace</error><failure message="wrong"/><skipped/></testcase>
    <testcase name="red" classname="Cart"><skipped/><failure message="1 &lt; 2"><![CDATA[1 < 2 at cart.js]]></failure></testcase>
    <testcase name="again"><flakyFailure message="once"/></testcase>
  </testsuite></testsuite></testsuites>`);
  expect(report).toMatchObject({ tests: 6, passed: 3, failed: 1, errored: 1, skipped: 1, flaky: 1, green: false });
  expect(report.cases.slice(3, 5)).toMatchObject([
    { suite: "inner", file: "a.php", outcome: "errored", message: "teardown\ntrace" },
    { suite: "Cart", outcome: "failed", message: "1 < 2 at cart.js" },
  ]);
});

test.each([
  ["one pass and one skip", suite(`${PASS}<testcase><skipped/></testcase>`), true],
  ["a flaky pass", suite("<testcase><flakyFailure/></testcase>"), true],
  [
    "colours and control characters",
    suite("<testcase><system-out>\x1b[31m\x07&#27;[0m&#x0;</system-out></testcase>"),
    true,
  ],
  ["no case", suite("", 'tests="6"'), false],
  ["only skips", suite("<testcase><skipped/></testcase>"), false],
  ["a header that claims a failure", suite(PASS, 'failures="1"'), false],
  ["an error outside any case", suite(`${PASS}<error message="set-up"/>`), false],
  ["a failure told only by its status", suite(`${PASS}<testcase status="failed"/>`), false],
])("%s", (_, text, green) => {
  expect(readJunit(text).green).toBe(green);
});

test("refuses a report wherever it is cut off", async () => {
  const whole = suite(PASS.repeat(2));
  for (let length = 0; length < whole.length; length++) {
    const read = await resultOf(async () => readJunit(whole.slice(0, length)));
    expect(read).toMatchObject({ refusal: { code: "report-not-xml" } });
  }
});

test.each([
  ["report-doctype", `<!DOCTYPE a [<!ENTITY b "c">]><testsuite>${PASS}</testsuite>`],
  ["not-junit", `<html><testsuite>${PASS}</testsuite></html>`],
  ["report-not-xml", `${suite(PASS)}<testsuite/>`],
  ["report-too-deep", "<testsuite>".repeat(201)],
  ["too-many-results", suite(PASS.repeat(100_001))],
])("refuses with %s", async (code, text) => {
  expect(await resultOf(async () => readJunit(text))).toMatchObject({ refusal: { code } });
});
