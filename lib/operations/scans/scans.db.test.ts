import { beforeEach, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { pageFor } from "@/lib/domain/people/waiting";
import { unwrap } from "@/lib/domain/refusal";
import { type BoardScene, makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { type Shown, sarif } from "@/test/sarif";
import { viewBoard } from "../board/view-board";
import { listFeatures } from "../features/list-features";
import { amendFinding } from "../findings/amend-finding";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { readFinding } from "../findings/read-finding";
import { giveVerdict } from "../gates/give-verdict";
import { readFeature } from "../gates/read-feature";
import { submitGates } from "../gates/submit-gates";
import { listHeists } from "../heists/list-heists";
import { listWaiting } from "../home/list-waiting";
import { verifyLedger } from "../ledger/verify-ledger";
import { answerQuestion } from "../questions/answer-question";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { importBaseline, importScan } from "./import-scan";
import { setPathRules } from "./path-rules";

let s: BoardScene;
beforeEach(async () => {
  s = await makeBoardScene();
});

const upload = (shown: Shown[], run?: object) => ({
  project: s.project,
  source: "lint",
  report: Buffer.from(JSON.stringify(sarif(shown, run))),
});
const scan = async (shown: Shown[], { by = s.tokens.ci, run = {}, ...terms } = {}) =>
  unwrap(await importScan(by, { ...upload(shown, run), feature: "export", ...terms }));
const baseline = async (shown: Shown[]) => unwrap(await importBaseline(s.auditor, upload(shown)));
const rows = () => db().finding.findMany({ where: { projectId: s.projectId }, orderBy: { number: "asc" } });
const detail = async (index = 0) => unwrap(await readFinding(s.auditor, { findingId: (await rows())[index].id }));
const tolerate = async (index = 0) =>
  unwrap(await tolerateFinding(s.auditor, { findingId: (await rows())[index].id, reason: "Staff only." }));
const gate8 = async (feature: string) =>
  unwrap(await readFeature(s.viewer, { project: s.project, feature })).gates[7].state;
const EVAL = { code: "eval(input)" };

test("an import is one ledger entry, keeps identical results, and doubles nothing even twice at once", async () => {
  const shown = [EVAL, EVAL, { rule: "eqeqeq" }];
  const both = await Promise.all([scan(shown), scan(shown)]);
  expect(both.map(({ created, unchanged }) => [created, unchanged]).sort()).toEqual([
    [0, 3],
    [3, 0],
  ]);
  expect(await s.counts()).toEqual([[8, 3, 0]]);
  expect(await gate8("export")).toBe("returned");
  const entries = await db().ledgerEntry.findMany({
    where: { projectId: s.projectId, kind: { not: "feature.added" } },
    orderBy: { sequence: "desc" },
    take: 3,
  });
  expect(entries.map(({ kind }) => kind === "scan.imported")).toEqual([true, true, false]);
  expect(entries[0].data.digest).toMatch(/^[\da-f]{64}$/);
  expect(unwrap(await verifyLedger(s.viewer, { project: s.project })).intact).toBe(true);
});

test("a tolerance survives moved lines and a renamed file", async () => {
  const at = (path: string, line: number) => ({ ...EVAL, path, line, message: `eval in ${path} on line ${line}` });
  await scan([at("src/a.ts", 10)]);
  await tolerate();
  for (const shown of [at("src/a.ts", 40), at("lib/b.ts", 7)]) {
    expect(await scan([shown])).toMatchObject({ created: 0, unchanged: 1, resolved: 0, lapsed: 0 });
  }
  expect(await detail()).toMatchObject({ location: "lib/b.ts:7", tolerance: { reason: "Staff only." } });
});

test("a new file does not pass for one of several that are gone", async () => {
  await baseline(["a", "b"].map((name) => ({ ...EVAL, path: `old/${name}.ts` })));
  expect(await scan([{ ...EVAL, path: "src/new.ts" }])).toMatchObject({ created: 1, inBaseline: 0 });
  await scan([{ ...EVAL, path: "src/new.ts", line: 77 }]);
  expect((await detail(2)).location).toBe("src/new.ts:77");
});

test("a file that the scanner still reads was not renamed", async () => {
  await scan([{}]);
  await tolerate();
  const run = { artifacts: [{ location: { uri: "src/a.ts" } }] };
  expect(await scan([{ path: "src/b.ts" }], { run })).toMatchObject({ created: 1, resolved: 1 });
});

test.each([
  [
    "ambiguous",
    [
      { ...EVAL, line: 20 },
      { ...EVAL, line: 30 },
    ],
  ],
  ["lines-changed", [{ code: "eval(request.body)" }]],
  ["severity-rose", [{ ...EVAL, level: "error" }]],
])("a tolerance lapses: %s", async (cause, shown) => {
  await scan([EVAL]);
  await tolerate();
  expect(await scan(shown)).toMatchObject({ unchanged: 1, lapsed: 1 });
  expect(await s.counts()).toEqual([[8, shown.length, 0]]);
  expect((await s.decisions()).at(-1)).toMatchObject({ kind: "lapsed", reason: cause });
  await tolerate();
  expect(await scan(shown)).toMatchObject({ created: 0, lapsed: 0 });
});

test("of two alike, the one that is left does not inherit the other's tolerance", async () => {
  await scan([EVAL, { ...EVAL, line: 11 }]);
  await tolerate();
  expect(await scan([EVAL])).toMatchObject({ unchanged: 1, resolved: 1 });
  expect(await s.counts()).toEqual([[8, 1, 0]]);
});

test("only a complete, full scan of the same source and branch resolves, and a finding that returns reopens", async () => {
  await scan([EVAL]);
  for (const terms of [
    { branch: "other" },
    { source: "other" },
    { feature: "photos" },
    { scope: "diff" },
    { run: { results: null } },
  ]) {
    expect((await scan([], terms)).resolved).toBe(0);
  }
  expect(await scan([EVAL], { branch: "other" })).toMatchObject({ created: 0, unchanged: 1 });
  expect((await scan([], { branch: "other" })).resolved).toBe(0);
  expect((await scan([])).resolved).toBe(1);
  expect(await scan([EVAL])).toMatchObject({ created: 0, reopened: 1 });
  expect((await detail()).history.map(({ kind }) => kind)).toEqual([
    "finding.filed",
    "finding.resolved",
    "finding.reopened",
  ]);
});

test("what the feature's own branch shows is no longer closed by the branch that showed it first", async () => {
  await scan([EVAL], { branch: "other" });
  await scan([EVAL]);
  expect((await scan([], { branch: "other" })).resolved).toBe(0);
});

test("an empty scan from whoever wrote the work or claimed the fix resolves nothing", async () => {
  const feature = { project: s.project, feature: "export" };
  for (const gate of [1, 2]) unwrap(await giveVerdict(s.owner, { ...feature, gate, met: true, evidence: "Read." }));
  unwrap(await submitGates(s.engineer, { ...feature, gate: 3, note: "Done." }));
  await scan([EVAL]);
  unwrap(await claimFix(s.owner, { findingId: (await rows())[0].id }));
  for (const by of [s.engineer, s.owner]) {
    expect(await scan([], { by })).toMatchObject({ resolved: 0, notResolved: { count: 1, because: "own-work" } });
  }
  expect(await outcome(importScan(s.tokens.implement, { ...upload([]), feature: "export" }))).toBe("needs-scope");
  expect((await scan([], { by: s.auditor })).resolved).toBe(1);
});

test("a refutation, a downgrade and a changed return gate outlast a rescan", async () => {
  const shown = [EVAL, { rule: "eqeqeq", level: "error" }];
  await scan(shown);
  const [one, other] = await rows();
  unwrap(await judgeFinding(s.auditor, { findingId: one.id, status: "refuted", reason: "A constant." }));
  const returnTo = { feature: "photos", gate: 6 };
  unwrap(await amendFinding(s.auditor, { findingId: other.id, severity: "low", returnTo, reason: "Minor." }));
  expect(await scan(shown)).toMatchObject({ created: 0, unchanged: 2 });
  expect([await detail(0), await detail(1)]).toMatchObject([{ status: "refuted" }, { severity: "low", returnTo }]);
  await scan([]);
  expect((await rows()).map(({ status }) => status)).toEqual(["refuted", "resolved"]);
});

test("a suppression is a request that even its importer may decide, and is not asked again once refused", async () => {
  const shown = [
    { suppressions: [{ justification: "Trusted input." }] },
    { rule: "b", suppressions: [{}], level: "note" },
  ];
  expect((await baseline(shown)).requested).toBe(2);
  expect(await s.counts()).toEqual([[8, 2, 0]]);
  const [waiting] = unwrap(await listWaiting(s.auditor, {})).waiting;
  expect(pageFor(waiting)).toBe(`/p/${s.project}/board?feature=baseline`);
  const { request } = await detail();
  expect(request).toMatchObject({ reason: "Trusted input.", by: { name: "lint" } });
  unwrap(await answerQuestion(s.auditor, { questionId: request.questionId, optionId: "refuse", text: "Fix it." }));
  expect((await baseline(shown)).requested).toBe(0);
  await baseline([shown[0]]);
  expect([(await detail(0)).requested, (await detail(1)).requested]).toEqual([false, false]);
});

test("a baseline of 400 findings blocks no feature, and a branch's scan neither files nor resolves it", async () => {
  const debt = Array.from({ length: 400 }, (_, index) => ({ path: `old/${index % 40}.ts`, line: index + 1 }));
  const { project } = s;
  expect(await outcome(importBaseline(s.engineer, upload(debt)))).toBe("needs-role");
  expect(await outcome(importBaseline(s.tokens.ci, upload(debt)))).toBe("needs-role");
  expect((await baseline(debt)).created).toBe(400);
  expect(await s.counts({ feature: "baseline" })).toEqual([[8, 400, 0]]);
  expect(await scan(debt.map((one) => ({ ...one, line: one.line + 3 })))).toMatchObject({
    created: 0,
    inBaseline: 400,
  });
  expect((await scan([])).resolved).toBe(0);

  expect([await gate8("export"), await gate8("photos")]).toEqual(["waiting", "waiting"]);
  expect(unwrap(await viewBoard(s.viewer, { project }))).toMatchObject({ totals: { open: 0 }, baseline: 400 });
  expect(unwrap(await listFeatures(s.viewer, { project })).features.map(({ blocking }) => blocking)).toEqual([0, 0]);
  expect(unwrap(await listHeists(s.viewer, { project })).heists).toHaveLength(1);

  expect((await scan([...debt, { path: "old/0.ts", line: 999 }])).created).toBe(1);
  expect((await detail(400)).location).toBe("old/0.ts:999");
  expect(unwrap(await viewBoard(s.viewer, { project })).groups[0].findings[0].key).toBe("F-401");
  await tolerate();
  expect((await baseline(debt.filter(({ path }) => path !== "old/1.ts"))).resolved).toBe(10);
});

test("nobody moves a finding into the baseline", async () => {
  await baseline([EVAL]);
  const amendment = { findingId: await s.file(), returnTo: { feature: "baseline", gate: 8 }, reason: "Old." };
  expect(await outcome(amendFinding(s.auditor, amendment))).toBe("baseline-is-imported");
  expect(await outcome(importScan(s.engineer, { ...upload([]), feature: "baseline" }))).toBe("baseline-is-imported");
});

test("a path rule sends a result to the file's owner, whose own scan does not file it again", async () => {
  const rules = [{ pattern: "src/photos/", feature: "#photos" }];
  unwrap(await setPathRules(s.owner, { project: s.project, rules }));
  const theirs = { path: "src/photos/resize.ts" };
  await scan([theirs, {}]);
  expect([await detail(0), await detail(1)]).toMatchObject([
    { returnTo: { feature: "photos", gate: 8 }, foundIn: "export" },
    { returnTo: { feature: "export", gate: 8 } },
  ]);
  expect((await scan([theirs], { feature: "photos" })).created).toBe(0);
});

test("a secret reaches neither the finding nor the ledger", async () => {
  await scan([{ code: 'password = "plum-cake"', message: 'Found password = "plum-cake"' }]);
  const stored = JSON.stringify([await rows(), await db().ledgerEntry.findMany({ where: { projectId: s.projectId } })]);
  expect(stored).toContain("[masked]");
  expect(stored).not.toContain("plum-cake");
});
