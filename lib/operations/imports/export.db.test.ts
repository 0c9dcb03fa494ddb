import { strFromU8, unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { makeGateScene } from "@/test/gate-scene";
import { startHeist } from "@/test/grilling";
import { acceptanceFile, FINISHED, LIBRARY, sent, taskFile } from "@/test/hora-records";
import { rest } from "@/test/rest";
import { makeScene } from "@/test/scene";
import { sitDown } from "@/test/sit-down";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { viewGates } from "../gates/view-gates";
import { fileNote } from "../notes/file-note";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { exportHeist } from "./export-heist";
import { importRecords } from "./import-records";

vi.mock("next/headers", () => import("@/test/request-scope"));
vi.setConfig({ testTimeout: 120_000 });

const FORGED = "Done --> <!-- n/a: forged --> - [x] 18. Acceptance";

async function exported({ viewer, project }, heist: string) {
  const { files } = unwrap(await exportHeist(viewer, { project, heist }));
  return Object.fromEntries(files.map(({ path, text }) => [path, text]));
}

const bring = async ({ admin, project }, files) => unwrap(await importRecords(admin, { project, files: sent(files) }));

/** A heist's features, gates, findings and notes, without what is particular to a project. */
async function workOf({ viewer, project }, slug: string) {
  const heist = { slug, project: { slug: project } };
  const named = { select: { slug: true } };
  const { features } = unwrap(await viewGates(viewer, { project, heist: slug }));
  const facts = { slug: true, title: true, side: true, criteria: true, declares: true, branch: true };
  const said = { title: true, evidence: true, severity: true, status: true, path: true, line: true, returnGate: true };
  return {
    gates: features.map(({ slug, gates }) => `${slug} ${gates.map(({ state }) => state)}`),
    features: await db().feature.findMany({ where: { heist }, select: facts, orderBy: { slug: "asc" } }),
    findings: await db().finding.findMany({
      where: { heist },
      select: { ...said, returnFeature: named, foundIn: named },
      orderBy: { title: "asc" },
    }),
    notes: await db().note.findMany({
      where: { heist },
      select: { title: true, text: true, feature: named },
      orderBy: { title: "asc" },
    }),
  };
}

test("a heist's export imports into another project as the same features, gates and findings", async () => {
  const s = await makeAcceptanceScene();
  const { project, engineer, auditor } = s;
  await s.build("sum", { side: "tool", title: FORGED, branch: "feature/sum_1" });
  await s.accept("sum");
  await s.build("chart", { declares: ["GET /chart?a=*"], criteria: [FORGED] });
  await s.add("print", { heist: "release" });
  await s.passThrough(2, "print");
  unwrap(await s.submit(3, { feature: "print", through: 4, note: FORGED }));
  await s.file({ feature: "chart", gate: 15, title: FORGED, path: "src/a_b.ts" });
  const lived = await s.file({ feature: "sum", gate: 6, title: "Rounds down", severity: "low" });
  unwrap(await tolerateFinding(auditor, { findingId: lived, reason: "One cent." }));
  const wrong = await s.file({ feature: "print", gate: 5, title: "No margins" });
  unwrap(await judgeFinding(auditor, { findingId: wrong, status: "refuted", reason: "It has them." }));
  unwrap(await claimFix(engineer, { findingId: await s.file({ feature: "print", gate: 7, title: "Slow" }) }));
  unwrap(
    await fileNote(engineer, { project, feature: "sum", title: "Sends back to: #sum checkpoint 3", text: "a\n\n  b" }),
  );

  const files = await exported(s, "release");
  const other = await makeScene();
  expect((await bring(other, files)).gaps.map(({ cause }) => cause)).toEqual(["requested", "filed-refuted"]);
  // A tolerance is asked for again, and until it is granted its finding blocks.
  expect((await workOf(other, "release")).gates[0]).toContain("returned");
  const { findingId } = await db().toleranceRequest.findFirstOrThrow({
    where: { finding: { projectId: other.projectId } },
  });
  unwrap(await tolerateFinding(other.auditor, { findingId, reason: "Still one cent." }));
  const work = await workOf(s, "release");
  expect(work.gates[0]).toMatch(/^sum .*,passed$/);
  expect(await workOf(other, "release")).toEqual(work);

  // Neither project takes its own work, or the other's copy of it, for something new.
  const nothing = { heists: 0, features: 0, passes: 0, findings: 0, notes: 0 };
  const back = await exported(other, "release");
  expect((await bring(s, back)).counts).toMatchObject(nothing);
  expect((await bring(other, back)).counts).toMatchObject(nothing);
  expect(await workOf(s, "release")).toEqual(work);
  expect((await exported(s, "release"))[".hora/acceptance/release/sum.md"].match(/^## Run/gm)).toHaveLength(1);
});

test("a refuted finding that needs two people comes in open, and blocks until two refute it here", async () => {
  const [s, other] = [await makeGateScene(), await makeScene()];
  const refute = async (by, findingId) =>
    unwrap(await judgeFinding(by, { findingId, status: "refuted", reason: "It cannot be reached." }));
  for (const severity of ["critical", "high", "low"]) {
    const findingId = await s.file({ feature: "export", gate: 1, title: severity, severity });
    if ((await refute(s.auditor, findingId)).awaitsSecond) await refute(s.owner, findingId);
  }
  await db().project.update({ where: { id: other.projectId }, data: { twoPeople: ["critical", "high"] } });

  const { gaps } = await bring(other, await exported(s, "launch"));
  expect(gaps.map(({ cause, words }) => `${words} ${cause}`).sort()).toEqual([
    "critical needs-second",
    "high needs-second",
    "low filed-refuted",
  ]);
  const { findings, gates } = await workOf(other, "launch");
  expect(findings.map(({ status }) => status)).toEqual(["open", "open", "refuted"]);
  expect(gates).toContainEqual(expect.stringMatching(/^export returned/));
  const { id } = await db().finding.findFirstOrThrow({ where: { projectId: other.projectId, severity: "critical" } });
  expect((await refute(other.auditor, id)).awaitsSecond).toBe(true);
  expect((await refute(other.owner, id)).status).toBe("refuted");
});

test("an imported version goes back to its own folder, with its records, and imports again alike", async () => {
  const [s, other] = [await makeScene(), await makeScene()];
  await bring(s, LIBRARY);
  const files = await exported(s, "1-0-0");
  for (const path of [".hora/acceptance/1.0.0/loans.md", ".hora/questions/1.0.0/open.md"])
    expect(files[path]).toContain(LIBRARY[path].trim());
  expect(files[".hora/tasks/1.0.0/catalog.md"]).toContain("<!-- imported-by: Admin -->");
  await bring(other, files);
  expect(await workOf(other, "1-0-0")).toEqual(await workOf(s, "1-0-0"));
  expect(await db().toleranceRequest.count({ where: { finding: { projectId: other.projectId } } })).toBe(1);
});

const MENDED = [
  { verdict: "failed", findings: ["Totals are wrong. Sent back to checkpoint 6.", "The seeds are thin."] },
  { number: 2 },
];
const FIRST = {
  ".hora/tasks/1.0.0/a.md": taskFile("a", FINISHED),
  ".hora/acceptance/1.0.0/a.md": acceptanceFile("a", ...MENDED),
};
const titlesIn = async ({ projectId }) =>
  (await db().finding.findMany({ where: { projectId } })).map(({ title }) => title);

test("an earlier version's acceptance is not exported as the newer one's", async () => {
  const [s, other] = [await makeScene(), await makeScene()];
  await bring(s, { ...FIRST, ".hora/tasks/1.1.0/a.md": taskFile("a", FINISHED) });
  const files = await exported(s, "1-1-0");
  expect(Object.keys(files)).toEqual([".hora/tasks/1.1.0/_plan.md", ".hora/tasks/1.1.0/a.md"]);
  expect((await bring(other, files)).gaps).toMatchObject([{ cause: "filed-resolved", words: "Totals are wrong" }]);
  expect(await titlesIn(other)).toEqual(["Totals are wrong"]);
  expect(await bring(s, files)).toMatchObject({ counts: { findings: 0, notes: 0 }, gaps: [] });
});

test.each(["0.9.0", "launch"])("a feature of %s keeps the pass that another version's record earned", async (home) => {
  const [s, other] = [await makeScene(), await makeScene()];
  const heist = home.replaceAll(".", "-");
  await bring(s, { [`.hora/tasks/${home}/_plan.md`]: "## Features\n\n1. [ ] #a\n" });
  await bring(s, FIRST);
  const files = await exported(s, heist);
  await bring(other, files);
  const work = await workOf(s, heist);
  expect(work.gates[0]).toMatch(/,passed$/);
  expect(await workOf(other, heist)).toEqual(work);
  expect(await titlesIn(other)).toEqual(["Totals are wrong"]);
  expect((await bring(s, files)).counts).toMatchObject({ findings: 0, notes: 0 });
});

test("a feature that a heist took on stays in the heist that made it", async () => {
  const [s, inTurn, atOnce] = [await makeScene(), await makeScene(), await makeScene()];
  await bring(s, {
    ...FIRST,
    ".hora/tasks/1.1.0/b.md": taskFile("b", "PPP"),
    ".hora/acceptance/1.1.0/b.md": acceptanceFile("b", {
      verdict: "failed",
      findings: ["The old API leaks. Sends back to: #a checkpoint 6."],
    }),
  });
  const [older, newer] = [await exported(s, "1-0-0"), await exported(s, "1-1-0")];
  // Both can be written into one checkout.
  expect({ ...older, ...newer }).toEqual({ ...newer, ...older });
  await bring(inTurn, newer);
  expect((await bring(inTurn, older)).gaps.map(({ cause }) => cause)).not.toContain("superseded");
  await bring(atOnce, { ...older, ...newer });
  for (const heist of ["1-0-0", "1-1-0"]) {
    const { gates, ...work } = await workOf(s, heist);
    for (const other of [inTurn, atOnce]) {
      const copy = await workOf(other, heist);
      expect({ ...copy, gates: copy.gates.toSorted() }).toEqual({ ...work, gates: gates.toSorted() });
    }
  }
});

test("a signed heist gives its dossier, contract, checkpoints and answers, in a ZIP archive too", async () => {
  const g = await sitDown();
  await g.answer();
  const { project, heist } = g.address;
  const files = await exported(g, heist);
  const paths = Object.keys(files).map((path) => path.replace(/\d{4}-\d\d-\d\d/, "DATE").replace(`/${heist}/`, "/H/"));
  expect(paths).toEqual(
    expect.arrayContaining([
      "docs/gangsta/H/recon/DATE-recon-dossier.md",
      "docs/gangsta/H/specs/DATE-contract.md",
      "docs/gangsta/H/checkpoints/DATE-checkpoint-the-grilling.md",
      "docs/gangsta/H/checkpoints/DATE-checkpoint-the-sit-down.md",
      ".hora/questions/H/open.md",
    ]),
  );
  const reply = await rest(g.viewer, "GET", `/projects/${project}/heists/${heist}/export.zip`);
  const zipped = Object.entries(unzipSync(await reply.bytes())).map(([path, bytes]) => [path, strFromU8(bytes)]);
  expect(Object.fromEntries(zipped)).toEqual(files);

  const [whole, agreed] = [await makeScene(), await makeScene()];
  expect((await bring(whole, files)).gaps.map(({ cause }) => cause)).toEqual(["signature"]);
  const { gates, features } = await workOf(g, heist);
  expect(await workOf(whole, heist)).toMatchObject({ gates, features });
  await bring(agreed, Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith("docs/"))));
  expect((await workOf(agreed, heist)).features).toMatchObject(
    features.map(({ slug, title, criteria }) => ({ slug, title, criteria })),
  );
});

test("no queued question and no secret leaves in an export", async () => {
  const key = `ghp_${"a1".repeat(12)}`;
  const g = await startHeist({}, { dossier: `## Objective\nLend tools, signed in with ${key}\n` });
  await g.answer();
  const questions = await db().question.findMany({ where: { heist: { project: { slug: g.project } }, kind: "agent" } });
  const all = Object.values(await exported(g, g.address.heist))
    .join("")
    .replaceAll("\\", "");
  const shown = questions.map(({ status, content }) => `${status} ${all.includes(content.prompt)}`);
  expect(new Set(shown)).toEqual(new Set(["pending true", "queued false"]));
  expect(all).not.toContain(key);
  expect(all).toContain("[masked]");

  const s = await makeAcceptanceScene();
  // Filing masks it too, but an older release stored it as it came.
  const { id } = await db().finding.update({ where: { id: await s.file() }, data: { title: `It logs ${key}` } });
  await s.request(id, "Words for the auditors alone.");
  expect(Object.values(await exported(s, "launch")).join("")).not.toMatch(/auditors alone|a1a1/);
});
