import { describe, expect, test } from "vitest";
import { compareVersions, recordPath } from "@/lib/domain/imports/layout";
import { acceptanceFile, FINISHED, FULL_SWEEP, LIBRARY, taskFile } from "@/test/hora-records";
import { detectKind } from "../detect-kind";
import { readHoraAcceptance } from "./read-acceptance";
import { readHoraFeature, readHoraPlan } from "./read-feature";
import { readHoraQuestions } from "./read-questions";

const markOf = (lines: string) => readHoraFeature(`# #loans Loans\n\n${lines}\n`)?.gates[6]?.mark;
const runOf = (run: object, slug: string | null = "loans") => readHoraAcceptance(acceptanceFile(slug, run))?.runs[0];

describe("a feature file", () => {
  test.each([
    ["- [x] 7. Worker", "passed"],
    ["* [X] ７． ワーカー", "passed"],
    ["- [x] 7. Worker <!-- skills: a --> <!-- N/A: nothing runs later -->", "not-applicable"],
    ["- [x] 7. Worker\n      <!-- n/a: a reason that\n      wraps -->", "not-applicable"],
    ["- [x] 7. Worker <!-- first thought n/a: but it applies -->", "passed"],
    ["- [x] 7. Worker, not `<!-- n/a: x -->`", "passed"],
    ["- [x] 6. API <!-- never closed\n- [x] 7. Worker <!-- seen -->", "passed"],
    ["- [ ] 7. Worker <!-- n/a: not yet decided -->", "open"],
    ["- [~] 7. Worker", "open"],
    ["- [ ] 7. Worker\n\n## Notes\n- [x] 7. A list of its own", "open"],
    ["```\n- [x] 7. Worker\n```\n- [ ] 7. Worker", "open"],
    ["<!--\n- [x] 7. Worker\n-->\n- [ ] 7. Worker", "open"],
  ])("%j is %s", (lines, mark) => expect(markOf(lines)).toBe(mark));

  test("has a side only where it marks that side's whole stage", () => {
    expect(readHoraFeature(taskFile("a", FINISHED))).toMatchObject({
      slug: "a",
      title: "The a feature",
      side: "backend",
    });
    expect(readHoraFeature(taskFile("a", "PPPPPPPPP-------o"))?.side).toBe("both");
  });
});

describe("an acceptance record", () => {
  test.each([
    ["Sends back to: #catalog checkpoint 6.", { feature: "catalog", gate: 6 }],
    ["Sends back\n   to: `#due-date`\n   checkpoint 11", { feature: "due-date", gate: 11 }],
    ["Sent back to **checkpoint 16**.", { feature: "loans", gate: 16 }],
    ["Sent back to the checkpoint 4 of #catalog.", { feature: "catalog", gate: 4 }],
    ["戻り先: #catalog の関所 6", { feature: "catalog", gate: 6 }],
    ["戻り\n   先：＃catalogの関所１２。", { feature: "catalog", gate: 12 }],
    ["戻り先: 関所6", { feature: "loans", gate: 6 }],
    ["#catalog の関所 3 に差し戻す。", { feature: "catalog", gate: 3 }],
    ["Sends back to: #catalog checkpoint 19.", null],
    ["Sends back to: a new branch, not a checkpoint.", null],
    ["It was seen at checkpoint 8 of #catalog.", null],
  ])("%j goes to %j", (words, returnTo) => {
    expect(runOf({ findings: [`It is wrong. ${words}`] })?.findings).toMatchObject([
      { title: "It is wrong", returnTo },
    ]);
  });

  test.each([
    [{}, "passed"],
    [{ steps: { "unit (api)": "**1,204 passed**, 0 failed, 2 skipped" } }, "passed"],
    [{ steps: { review: "scoped mode; the live phase did not run" } }, "passed"],
    [{ steps: { "unit (web)": "40 run: 38 passed, 2 failed" } }, "failed"],
    [{ steps: { "unit (api)": "0 tests" } }, "incomplete"],
    [{ steps: { scenarios: "**no equipped delegate.**" } }, "incomplete"],
    [{ steps: { review: "未実施（担当なし）" }, verdict: "合格" }, "incomplete"],
    [{ steps: { review: "—" } }, "incomplete"],
    [{ steps: { review: "gates 0–3 pass, gate 4 not run" } }, "passed"],
    [{ live: "yes", steps: { environment: "ready", review: "0 findings; the live phase did not run" } }, "incomplete"],
    [{ verdict: "failed" }, "failed"],
    [{ findings: ["Wrong. Sent back to checkpoint 6."] }, "failed"],
    [{ live: "yes" }, "incomplete"],
    [{ live: "yes", steps: { environment: "the queue did not start" } }, "lacked-environment"],
  ])("%j earns %s", (run, earned) => expect(runOf(run)?.earned).toBe(earned));

  const doubtful = {
    review: [
      "didn't run",
      "wasn’t run",
      "couldn't run",
      "not reviewed",
      "no reviewer available",
      "TODO",
      "blocked",
      "aborted",
      "未着手",
      "未完了",
      "see Q3",
      "not ok",
      "should pass",
      "didn't run (0 findings)",
      "0 findings; the review didn't run",
      "scoped mode; aborted",
    ],
    "unit (api)": [
      "crashed",
      "40/41",
      "40 of 41 passed",
      "0 passed",
      "41 skipped",
      "41 tests, not run",
      "12 passed; timed out",
      "lacked an environment",
    ],
    "backend unit": ["not run"],
    scenarios: ["6 scenarios planned", "6 scenarios, 2 failed"],
  };
  const red = {
    review: ["NG", "❌"],
    "unit (api)": ["❌ FAIL", "FAIL"],
    "backend unit": ["3 failed"],
    lint: ["2 errors"],
  };
  const green = {
    review: ["OK", "✅", "no findings", "scoped mode, gates 0–3; 5 findings", "指摘なし"],
    "unit (api)": ["41/41", "all green", "64 suites, 1510 tests", "41 件成功、失敗 0 件", "41 passed, none failed"],
    scenarios: ["25 scenarios, none executed", "9 scenarios, 3 error paths", "シナリオ 6 件"],
    lint: ["0 errors", "not in scope"],
  };
  test.each(
    Object.entries({ incomplete: doubtful, failed: red, passed: green }).flatMap(([earned, rows]) =>
      Object.entries(rows).flatMap(([row, results]) => results.map((result) => [row, result, earned])),
    ),
  )("a row %s with %j earns %s", (row, result, earned) => {
    const results = earned === "passed" ? [] : [`${row}: ${result}`];
    expect(runOf({ steps: { [row]: result } })).toMatchObject({ earned, results });
  });

  test.each([
    ["Result | Notes", "not run | ok", "incomplete"],
    ["Result | Notes", "0 findings | see Q3", "passed"],
    ["How it went | Notes", "not run | ok", "incomplete"],
    ["Status | Result", "not run | 0 findings", "incomplete"],
  ])("under %j, %j earns %s", (header, review, earned) => {
    const record = acceptanceFile("loans", { steps: { review } }).replace("Result", header);
    expect(readHoraAcceptance(record)?.runs[0]?.earned).toBe(earned);
  });

  test.each([
    [[2, 10, 1], 1],
    [[1, 2, 1], 2],
    [[2, 2, 1], 0],
  ])("of runs numbered %j, the last is at %i", (numbers, last) => {
    const runs = numbers.map((number, index) => ({ number, verdict: `passed ${index}` }));
    expect(readHoraAcceptance(acceptanceFile("loans", ...runs))?.runs.at(-1)?.claimed).toBe(`passed ${last}`);
  });

  test.each([
    ["### Findings\n\n**None that need work.** All was well.", []],
    ["### Findings\n\nThe list is empty at first. It fills later.", ["The list is empty at first"]],
    ["### The finding: a check that never ran\n\nIt is blind.", ["a check that never ran"]],
    ["### Findings\n\n- One is wrong\n  - as seen\n- Two is wrong", ["One is wrong", "Two is wrong"]],
  ])("%j holds %j", (section, titles) => {
    const record = acceptanceFile("loans", {}).replace(/### Findings.*/s, section);
    expect(readHoraAcceptance(record)?.runs[0]?.findings.map(({ title }) => title)).toEqual(titles);
  });

  test("a sweep must be live, and have its UX step", () => {
    const sweeps = [FULL_SWEEP, { ...FULL_SWEEP, live: "no" }, { ...FULL_SWEEP, steps: { environment: "ready" } }];
    expect(sweeps.map((run) => runOf(run, null)?.lacking)).toEqual([[], ["environment"], ["ux"]]);
  });

  test("findings have a rating, and say whether they were fixed or accepted", () => {
    const findings = [
      "**Minor — the date is in UTC.** Fixed in 1a2b3c.",
      "[HIGH] It leaks. Accepted as is.",
      "It was accepted with 202.",
    ];
    expect(
      runOf({ findings })?.findings.map(({ title, severity, status, accepted }) => [
        title,
        severity,
        status,
        !!accepted,
      ]),
    ).toEqual([
      ["the date is in UTC", "low", "fix-claimed", false],
      ["It leaks", "high", "open", true],
      ["It was accepted with 202", "medium", "open", false],
    ]);
  });
});

test("questions give their answers, and the findings that they accept", () => {
  const accepted = { title: "Hold numbers can be guessed", severity: "low", returnTo: { feature: "holds", gate: 8 } };
  expect(readHoraQuestions(LIBRARY[".hora/questions/1.0.0/open.md"])).toMatchObject([
    { title: "Q1. Do fines round up?", answered: false, feature: "fines", accepted: [] },
    {
      number: 2,
      answered: true,
      accepted: [{ ...accepted, accepted: "accepted by the team lead: Only staff see them." }],
    },
  ]);
});

test("the kind is told from the content, in any letter case and below a title", () => {
  expect(detectKind(`Saved from the wiki\n\n${taskFile("a", "P").toUpperCase()}`)).toBe("hora-feature");
  expect(detectKind(acceptanceFile("a", {}).toUpperCase())).toBe("hora-acceptance");
  expect(detectKind("# Relay\n\n## Objective\nPlan a race.\n\n## Run 1\n- [ ] 1. Book the track")).toBe("dossier");
});

test("versions are ordered as releases are, and a path stays in its folder", () => {
  expect(["1.10.0", "2.0.0", "v1.9.0", "2.0.0-rc1"].sort(compareVersions)).toEqual([
    "v1.9.0",
    "1.10.0",
    "2.0.0-rc1",
    "2.0.0",
  ]);
  expect([".\\.hora\\a.md", ".hora/../a.md", "src/.hora/a.md"].map(recordPath)).toEqual([".hora/a.md", null, null]);
});

test("a plan gives a feature's side where it has a column for it", () => {
  const listed = [" 1. [x] #login   backend   depends: none", " 2. [ ] #list frontend", " 3. [ ] #jobs backend jobs"];
  expect(readHoraPlan(`# Plan\n\n## Features\n\n${listed.join("\n")}`).features).toEqual([
    { slug: "login", side: "backend" },
    { slug: "list", side: "frontend" },
    { slug: "jobs" },
  ]);
});
