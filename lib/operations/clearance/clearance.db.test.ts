import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { addDays } from "@/lib/domain/tolerance/expiry";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { attach } from "@/test/attach";
import { startAudit } from "@/test/audit-scene";
import { setClock } from "@/test/set-clock";
import { reportTests } from "../acceptance/report-tests";
import { setFeatureBranch } from "../audit/set-feature-branch";
import { fileFinding } from "../findings/file-finding";
import { giveVerdict } from "../gates/give-verdict";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { findBranchFeature } from "./find-branch-feature";
import { readFeatureClearance } from "./read-feature-clearance";
import { readHeistClearance } from "./read-heist-clearance";

vi.setConfig({ testTimeout: 240_000 });

const BY_HAND = { environment: "attested", suites: "attested" };

/** "clear", the blockers' codes, or the refusal's after a question mark. */
function asking({ viewer, project }, usual = {}) {
  return async (more = {}) => {
    const input = { project, ...usual, ...more };
    const result = await (input.heist ? readHeistClearance : readFeatureClearance)(viewer, input);
    if (!result.ok) return `?${result.refusal.code}`;
    return result.value.clear ? "clear" : result.value.blockers.map(({ code }) => code).join(" ");
  };
}

/** `sum` is accepted on its own branch, which is checked out. */
async function accepted() {
  const s = await makeAcceptanceScene();
  const repository = await attach(s, "calc", { "index.js": "start();\n" });
  repository.git("switch", "-c", "sum");
  const judged = repository.commit({ "sum.js": "export const sum = (a, b) => a + b;\n" });
  await s.build("sum", { side: "tool", branch: "sum" });
  const ask = asking(s, { feature: "sum" });
  expect(await ask()).toBe("gate");
  await s.accept("sum", { modes: BY_HAND });
  return { ...s, ...repository, judged, ask };
}

test("a pass holds for the feature's files as they were judged, through a rebase and a squash", async () => {
  const s = await accepted();
  expect(await s.ask({ commit: s.judged })).toBe("clear");
  expect(await s.ask({ commit: "0".repeat(40) })).toBe("?commit-not-fetched");
  expect(await s.ask({ commit: s.git("rev-parse", "main") })).toBe("other-code");

  const later = s.commit({ "extra.js": "unseen();\n" });
  expect(await s.ask()).toBe("other-code");
  expect(await s.ask({ commit: later, through: 7 })).toBe("other-code");
  expect(await s.ask({ commit: later, through: 2 })).toBe("clear");
  expect(await s.ask({ commit: s.judged })).toBe("clear");
  expect(await s.ask({ commit: s.judged, findings: true })).toBe("?not-branch-head");

  s.git("reset", "--hard", s.judged);
  s.git("switch", "main");
  s.commit({ "NEWS.md": "Other work" });
  s.git("rebase", "main", "sum");
  expect(await s.ask({ commit: s.head() })).toBe("clear");

  s.git("switch", "main");
  s.git("merge", "--squash", "sum");
  s.commit({});
  s.git("branch", "-D", "sum");
  expect(await s.ask({ commit: s.head() })).toBe("clear");
  expect(await s.ask({ commit: s.commit({ "sum.js": "changed();\n" }) })).toBe("other-code");
});

test("a file that was added after the pass is not hidden by merging it", async () => {
  const s = await accepted();
  s.commit({ "extra.js": "unseen();\n" });
  s.git("switch", "main");
  s.git("merge", "--ff-only", "sum");
  expect(await s.ask({ commit: s.head() })).toBe("other-code");
  expect(await s.ask({ commit: s.commit({ "NEWS.md": "Later" }) })).toBe("other-code");
});

test("a change after the pass blocks the heist too, and deleting the merged branch does not hide it", async () => {
  const s = await accepted();
  const heist = asking(s, { heist: "release" });
  s.commit({ "extra.js": "unseen();\n" });
  s.git("switch", "main");
  s.git("merge", "--no-ff", "-m", "Merge", "sum");
  await s.finish(await s.sweep(BY_HAND));
  expect(await heist({ commit: s.head() })).toBe("other-code");

  s.git("branch", "-D", "sum");
  for (const ask of [s.ask, heist]) expect(await ask({ commit: s.head() })).toBe("other-code");
  expect(await heist({ through: 18 })).toBe("other-code");
  s.commit({ "extra.js": null });
  expect(await s.ask()).toBe("clear");
});

test("a heist ships after a squash and a later edit of the feature's file, unless a finding was found in it", async () => {
  const s = await accepted();
  const heist = asking(s, { heist: "release" });
  const both = async () => [await heist(), await heist({ through: 18 })];
  s.git("switch", "main");
  s.git("branch", "-m", "sum", "away");
  expect(await heist({ through: 18 })).toBe("other-code");
  s.git("branch", "-m", "away", "sum");
  s.git("merge", "--squash", "sum");
  s.commit({});
  s.commit({ "sum.js": "export const sum = (...all) => all.reduce((a, b) => a + b);\n" });
  await s.finish(await s.sweep(BY_HAND));
  expect(await heist()).toBe("clear");
  s.git("branch", "-D", "sum");
  expect(await both()).toEqual(["clear", "clear"]);

  const finding = { title: "Broke photos", severity: "critical", evidence: "Seen.", foundIn: "sum" };
  unwrap(await fileFinding(s.owner, { project: s.project, ...finding, returnTo: { feature: "photos", gate: 8 } }));
  expect(await both()).toEqual(["findings", "findings"]);
});

test("a heist's findings are not those of another heist's feature", async () => {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  await s.accept("sum", { modes: BY_HAND });
  await s.file({ feature: "sum", gate: 8 });
  const ask = asking(s, { findings: true });
  expect([await ask({ heist: "launch" }), await ask({ heist: "release" })]).toEqual(["clear", "findings"]);
});

test("in a heist, a later feature answers for what it changed on the default branch", async () => {
  const s = await makeAcceptanceScene();
  const repository = await attach(s, "calc", { "index.js": "start();\n" });
  const ask = asking(s, { heist: "launch", through: 3 });
  await s.passThrough(3);
  repository.commit({ "index.js": "start(photos);\n" });
  await s.passThrough(3, "photos");
  expect(await ask()).toBe("clear");
  repository.commit({ "index.js": "unseen();\n" });
  expect(await ask()).toBe("other-code other-code");
  repository.commit({ "index.js": "start();\n" });
  expect(await ask()).toBe("other-code");
});

test.each([
  ["rebased", false, {}, "clear"],
  ["rebased and added to", false, { "extra.js": "unseen();\n" }, "other-code"],
  ["squashed and fetched", true, {}, "clear"],
  ["squashed", false, {}, "?fork-unknown"],
])("a branch that is %s, then merged by fast-forward", async (how, fetched, added, expected) => {
  const s = await makeAcceptanceScene();
  const { git, commit } = await attach(s, "calc", { "index.js": "start();\n" });
  git("switch", "-c", "sum");
  commit({ "sum.js": "1" });
  commit({ "sum.js": "2" });
  await s.add("sum", { branch: "sum" });
  await s.passThrough(3, "sum");
  const ask = asking(s, { feature: "sum", through: 3 });
  git("switch", "main");
  commit({ "NEWS.md": "Other work" });
  git("rebase", "main", "sum");
  if (how.startsWith("squashed")) git("reset", "--soft", "main");
  if (how !== "rebased") commit(added);
  if (fetched) expect(await ask()).toBe("clear");
  git("switch", "main");
  git("merge", "--ff-only", "sum");
  expect(await ask()).toBe(expected);
  git("branch", "-D", "sum");
  expect(await ask()).toBe(expected);
});

test("a tolerance lapses with the code of the branch in which the finding was found", async () => {
  const s = await makeAcceptanceScene();
  const { git, commit } = await attach(s, "calc", { "index.js": "start();\n" });
  git("switch", "-c", "sum");
  commit({ "index.js": "eval(input);\n" });
  await s.add("sum", { branch: "sum" });
  const finding = { title: "Runs text", severity: "high", evidence: "Seen.", path: "calc/index.js", line: 1 };
  const places = { foundIn: "sum", returnTo: { feature: "photos", gate: 8 } };
  const { id: findingId } = unwrap(await fileFinding(s.owner, { project: s.project, ...finding, ...places }));
  unwrap(await tolerateFinding(s.auditor, { findingId, reason: "The input is ours." }));
  const ask = asking(s, { findings: true });
  commit({ "index.js": "eval(request.body);\n" });
  expect([await ask({ feature: "photos" }), await ask({ feature: "sum" })]).toEqual(["clear", "findings"]);

  // The two branches differ at that line, which is no change to either.
  unwrap(await tolerateFinding(s.auditor, { findingId, reason: "The body is ours too." }));
  for (const feature of ["sum", "photos", "sum"]) expect(await ask({ feature })).toBe("clear");
});

test("on the default branch every file counts, and a pass on loose files holds only once they are committed", async () => {
  const s = await makeAcceptanceScene();
  const ask = asking(s, { through: 3 });
  await s.passThrough(3, "photos");
  const repository = await attach(s, "calc", { "index.js": "start();\n" });
  expect(await ask({ feature: "photos" })).toBe("unpinned");

  writeFileSync(join(repository.path, "loose.js"), "1");
  await s.passThrough(3);
  expect(await ask({ feature: "export" })).toBe("other-code");
  repository.commit({});
  expect(await ask({ feature: "export" })).toBe("clear");
  await s.add("typo", { branch: "never-made" });
  await s.passThrough(3, "typo");
  expect(await ask({ feature: "typo" })).toBe("clear");
  repository.commit({ "other.js": "2" });
  expect(await ask({ feature: "typo" })).toBe("other-code");
  expect(await ask({ feature: "export" })).toBe("other-code");
});

test("a later gate's pass does not stand in for a re-audit", async () => {
  const s = await startAudit();
  const ask = asking(s, { feature: "orders", through: 8 });
  unwrap(await (await s.open()).record());
  expect(await ask()).toBe("clear");
  s.shop.commit({ "src/refund.js": "refund();\n" });
  expect(await ask()).toBe("other-code");
  const colleague = await s.addPerson(["engineer"]);
  unwrap(await giveVerdict(colleague, { ...s.at, gate: 9, met: true, evidence: "Called it." }));
  expect(await ask({ through: 9 })).toBe("reaudit");
  unwrap(await (await s.open()).record());
  expect(await ask({ through: 9 })).toBe("clear");
});

test("a tolerance clears a finding until it expires", async () => {
  const s = await makeAcceptanceScene();
  const ask = asking(s, { feature: "export" });
  await s.passThrough(4);
  const findingId = await s.file({ gate: 4 });
  expect([await ask({ findings: true }), await ask({ through: 4 }), await ask({ through: 3 })]).toEqual([
    "findings",
    "gate findings",
    "clear",
  ]);
  const expiresOn = addDays(new Date().toISOString().slice(0, 10), 3);
  unwrap(await tolerateFinding(s.auditor, { findingId, reason: "Only staff reach it.", expiresOn }));
  expect([await ask({ findings: "true" }), await ask({ through: "4" })]).toEqual(["clear", "clear"]);
  setClock(addDays(expiresOn, 2));
  expect([await ask({ findings: true }), await ask({ through: 4 })]).toEqual(["findings", "gate findings"]);
  expect(await ask({ findings: true, through: 3 })).toBe("?findings-or-through");
});

test("asking fetches, so a tolerance lapses with the code that it cites", async () => {
  const s = await makeAcceptanceScene();
  const repository = await attach(s, "calc", { "index.js": "eval(input);\n" });
  const findingId = await s.file({ path: "calc/index.js", line: 1 });
  unwrap(await tolerateFinding(s.auditor, { findingId, reason: "The input is ours." }));
  const ask = asking(s, { feature: "export", findings: true });
  expect(await ask()).toBe("clear");
  expect(await ask({ commit: repository.commit({ "index.js": "eval(request.body);\n" }) })).toBe("findings");
});

test("a finding stops the feature in which it was found, wherever it returns to", async () => {
  const s = await makeAcceptanceScene();
  const finding = { title: "Broke photos", severity: "low", evidence: "Seen.", foundIn: "export" };
  unwrap(await fileFinding(s.owner, { project: s.project, ...finding, returnTo: { feature: "photos", gate: 8 } }));
  expect(await asking(s)({ feature: "export", findings: true })).toBe("findings");

  await s.add("sum", { heist: "release" });
  expect(await asking(s)({ heist: "release", findings: true })).toBe("clear");
  const returnTo = { feature: "photos", gate: 8 };
  unwrap(await fileFinding(s.owner, { project: s.project, ...finding, foundIn: "sum", returnTo }));
  expect(await asking(s)({ heist: "release", findings: true })).toBe("findings");
});

test("a heist may ship when it could be closed, and only as the code that was swept", async () => {
  const s = await accepted();
  const ask = asking(s, { heist: "release" });
  expect(await ask()).toBe("sweep");
  expect([await ask({ through: 17 }), await ask({ findings: true })]).toEqual(["clear", "clear"]);
  expect(await ask({ through: 17, commit: s.judged })).toBe("?commit-not-asked");
  expect(await ask({ heist: "launch", through: 1 })).toBe("gate gate");

  s.git("switch", "main");
  const before = s.head();
  await s.finish(await s.sweep(BY_HAND));
  expect(await ask()).toBe("unmerged");
  s.git("merge", "sum");
  await s.finish(await s.sweep(BY_HAND));
  expect([await ask({ commit: s.head() }), await ask({ commit: before })]).toEqual(["clear", "not-swept"]);
  s.commit({ "NEWS.md": "Later" });
  expect(await ask()).toBe("sweep");
});

test("a heist with no feature, or one that is set aside, clears nothing", async () => {
  const s = await makeAcceptanceScene();
  const ask = asking(s);
  expect(await ask({ heist: "release", through: 1 })).toBe("no-features");
  expect(await ask({ heist: "release" })).toBe("no-features sweep");
  await s.passThrough(2);
  await db().heist.update({ where: { id: s.heistId }, data: { status: "abandoned" } });
  expect(await ask({ feature: "export", through: 2 })).toBe("inactive");
  expect(await ask({ feature: "baseline", findings: true })).toBe("?not-found");
});

test("with no repository, an acceptance holds for the commit that was reported", async () => {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  const acceptanceId = await s.start("sum", { modes: { suites: "reported" } });
  const report = Buffer.from('<testsuite><testcase name="adds"/></testsuite>');
  unwrap(await reportTests(s.tokens.ci, { acceptanceId, commit: "abc1234", exitCode: 0, report }));
  await s.finish(acceptanceId);
  const ask = asking(s, { feature: "sum" });
  expect([await ask(), await ask({ commit: "abc1234ffff" }), await ask({ commit: "1234567" })]).toEqual([
    "clear",
    "clear",
    "other-report",
  ]);
  const { blockers } = unwrap(
    await readFeatureClearance(s.viewer, { project: s.project, feature: "sum", commit: "1234567", language: "ja" }),
  );
  expect(blockers[0].message).toMatch(/abc1234.*もう一度検収/);
});

test("a branch that one repository gives a feature finds it", async () => {
  const s = await makeAcceptanceScene();
  await attach(s, "calc", { "index.js": "" });
  const { project } = s;
  unwrap(await setFeatureBranch(s.owner, { project, feature: "export", repository: "calc", branch: "csv" }));
  expect(unwrap(await findBranchFeature(s.viewer, { project, branch: "csv" }))).toEqual({ feature: "export" });
});
