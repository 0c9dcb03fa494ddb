import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { startAudit } from "@/test/audit-scene";
import { makeGateScene } from "@/test/gate-scene";
import { outcome } from "@/test/outcome";
import { sarif } from "@/test/sarif";
import { setFeatureBranch } from "../audit/set-feature-branch";
import { amendFinding } from "../findings/amend-finding";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { verifyLedger } from "../ledger/verify-ledger";
import { importScan } from "../scans/import-scan";
import { secondDecision } from "../tolerance/second-decision";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { markGates } from "./mark-gates";
import { submitGates } from "./submit-gates";

const reason = "Because.";
const ELSEWHERE = { feature: "photos", gate: 17 };
const EVAL = [{ code: "eval(x)", level: "error" }];

async function start(options?: { workingAlone: boolean }) {
  const g = await makeGateScene(options);
  const at = { project: g.project, feature: "export" };
  await g.passThrough(2);
  return {
    ...g,
    scan: async (by, shown = []) =>
      unwrap(await importScan(by, { ...at, source: "lint", report: Buffer.from(JSON.stringify(sarif(shown))) })),
    mark: async (by, gate, through = gate) => unwrap(await markGates(by, { ...at, gate, through, reason })),
    refute: (by, findingId) => judgeFinding(by, { findingId, status: "refuted", reason }),
    findings: () => db().finding.findMany({ where: { projectId: g.projectId }, orderBy: { number: "asc" } }),
    intact: async () => unwrap(await verifyLedger(g.viewer, { project: g.project })).intact,
  };
}

test("a writer may raise a finding, but neither move nor downgrade it", async () => {
  const g = await start();
  await g.passThrough(8);
  const findingId = await g.file();
  for (const by of [g.engineer, g.tokens.check]) {
    for (const change of [
      { returnTo: ELSEWHERE },
      { returnTo: { feature: "export", gate: 17 } },
      { severity: "low" },
    ]) {
      expect(await outcome(amendFinding(by, { findingId, reason, ...change }))).toBe("own-work");
    }
  }
  unwrap(await amendFinding(g.engineer, { findingId, reason, severity: "critical" }));
  expect(await g.states()).toBe("PPPPPPPR..........");

  const claimed = await g.file({ feature: "photos" });
  unwrap(await claimFix(g.colleague, { findingId: claimed }));
  expect(await outcome(amendFinding(g.colleague, { findingId: claimed, reason, severity: "low" }))).toBe("own-fix");
});

test("working alone, a writer's move is marked self-checked", async () => {
  const g = await start({ workingAlone: true });
  await g.passThrough(3);
  const findingId = await g.file();
  unwrap(await amendFinding(g.engineer, { findingId, reason, returnTo: ELSEWHERE }));
  const entry = await db().ledgerEntry.findFirstOrThrow({ where: { subjectId: findingId, kind: "finding.amended" } });
  expect(entry.data).toMatchObject({ selfChecked: true });
});

test("a finding that was moved still bars the writers of the feature that it left", async () => {
  const g = await start();
  await g.passThrough(3);
  const findingId = await g.file();
  unwrap(await amendFinding(g.auditor, { findingId, reason, returnTo: ELSEWHERE }));
  expect(await g.refute(g.engineer, findingId)).toMatchObject({
    refusal: { code: "own-work", values: { feature: "export" } },
  });
  unwrap(await g.refute(g.colleague, findingId));
});

test("a first submission undoes the submitter's own scan, refutation and marks, and nobody else's", async () => {
  const g = await start();
  await g.scan(g.tokens.ci, EVAL);
  expect((await g.scan(g.tokens.check)).resolved).toBe(1);
  unwrap(await g.refute(g.engineer, await g.file()));
  unwrap(await g.refute(g.auditor, await g.file()));
  await g.mark(g.engineer, 3, 6);
  await g.mark(g.auditor, 7);
  await g.mark(g.engineer, 10, 17);

  unwrap(await g.submit(8, {}, g.tokens.implement));
  expect(await g.states()).toBe("PPo...-R..........");
  expect((await g.findings()).map(({ status }) => status)).toEqual(["open", "open", "refuted"]);
  expect((await g.records()).at(-1)).toMatchObject({
    kind: "applicable",
    by: { name: "Sekisho" },
    text: expect.stringContaining("#export"),
  });
  expect(await g.intact()).toBe(true);
});

test("a first claim undoes the claimer's scan and marks, but not their ruling on someone else's fix", async () => {
  const g = await start();
  await g.scan(g.tokens.ci, EVAL);
  await g.scan(g.colleague);
  const fixed = await g.file();
  unwrap(await claimFix(g.engineer, { findingId: fixed }));
  unwrap(await judgeFinding(g.colleague, { findingId: fixed, status: "resolved", reason }));
  await g.mark(g.colleague, 4);
  unwrap(await claimFix(g.colleague, { findingId: await g.file({ gate: 9 }) }));
  expect(await g.states()).toBe("PPo....RR.........");
  expect((await g.findings()).map(({ status }) => status)).toEqual(["open", "resolved", "fix-claimed"]);
});

test("a first submission puts back what the submitter moved or downgraded, and ends their tolerance", async () => {
  const g = await start();
  const both = await g.addPerson(["engineer", "auditor"], "Both");
  const [moved, tolerated] = [await g.file(), await g.file({ gate: 6 })];
  unwrap(await amendFinding(both, { findingId: moved, reason, severity: "low" }));
  unwrap(await amendFinding(both, { findingId: moved, reason, returnTo: ELSEWHERE }));
  unwrap(await tolerateFinding(both, { findingId: tolerated, reason }));
  unwrap(await g.submit(3, {}, both));
  unwrap(await g.submit(4, {}, both));
  expect(await g.states()).toBe("PPc..R.R..........");
  expect(await g.findings()).toMatchObject([{ severity: "high", returnGate: 8 }, { toleratedUntil: null }]);
  expect((await g.decisions()).map(({ kind }) => kind)).toEqual(["granted", "revoked"]);
  expect(await g.intact()).toBe(true);
});

test.each([
  ["move", (by, findingId) => amendFinding(by, { findingId, reason, returnTo: ELSEWHERE })],
  ["downgrade", (by, findingId) => amendFinding(by, { findingId, reason, severity: "low" })],
  ["refutation", (by, findingId) => judgeFinding(by, { findingId, reason, status: "refuted" })],
])("a seconded %s is undone once its proposer submits, and not by someone else's submission", async (_, propose) => {
  const g = await start();
  const findingId = await g.file({ severity: "critical" });
  const asFiled = await g.findings();
  expect(unwrap(await propose(g.engineer, findingId)).awaitsSecond).toBe(true);
  unwrap(await secondDecision(g.auditor, { findingId, decision: "agree", reason }));
  const [{ status, severity, returnFeatureId, returnGate }] = asFiled;
  const filed = [{ status, severity, returnFeatureId, returnGate }];

  unwrap(await g.submit(3, {}, g.colleague));
  expect(await g.findings()).not.toMatchObject(filed);
  unwrap(await g.submit(4));
  expect(await g.findings()).toMatchObject(filed);
  expect(await g.intact()).toBe(true);
});

test("a seconded tolerance ends once its first decider submits, and not by someone else's submission", async () => {
  const g = await start();
  const both = await g.addPerson(["engineer", "auditor"], "Both");
  const findingId = await g.file({ severity: "critical" });
  expect(unwrap(await tolerateFinding(both, { findingId, reason })).awaitsSecond).toBe(true);
  unwrap(await secondDecision(g.auditor, { findingId, decision: "agree", reason }));
  const kinds = async () => (await g.decisions()).map(({ kind }) => kind);

  unwrap(await g.submit(3, {}, g.colleague));
  expect(await kinds()).toEqual(["proposed", "granted"]);
  unwrap(await g.submit(4, {}, both));
  expect(await kinds()).toEqual(["proposed", "granted", "revoked"]);
  expect(await g.findings()).toMatchObject([{ toleratedUntil: null }]);
  expect(await g.intact()).toBe(true);
});

test("putting back a writer's move waits for no second person, though the finding has become critical", async () => {
  const g = await start();
  const findingId = await g.file();
  unwrap(await amendFinding(g.engineer, { findingId, reason, returnTo: ELSEWHERE }));
  unwrap(await amendFinding(g.auditor, { findingId, reason, severity: "critical" }));
  unwrap(await g.submit(3));
  expect(await g.states()).toBe("PPc....R..........");
});

test("working alone, what came before the submission stands and is marked self-checked", async () => {
  const g = await start({ workingAlone: true });
  await g.scan(g.tokens.ci, EVAL);
  await g.scan(g.engineer);
  await g.mark(g.engineer, 3, 7);
  unwrap(await g.submit(8));
  expect(await g.states()).toBe("PP-----c..........");
  expect((await g.gates()).filter(({ selfChecked }) => selfChecked).map(({ number }) => number)).toEqual([
    3, 4, 5, 6, 7,
  ]);
  expect(await g.findings()).toMatchObject([{ status: "resolved", selfChecked: true }]);
  expect(await g.intact()).toBe(true);
});

test("what a checker decided about work that was then accepted stands when they later write a fix", async () => {
  const g = await start();
  await g.scan(g.tokens.ci, EVAL);
  await g.scan(g.colleague);
  await g.mark(g.colleague, 4);
  await g.passThrough(18);
  unwrap(await claimFix(g.colleague, { findingId: await g.file({ gate: 17 }) }));
  expect(await g.states()).toBe("PPP-PPPPPPPPPPPPR.");
});

/** A branch whose last commit but one holds `admin.js`, and that commit. */
async function startWithAdmin() {
  const scene = await startAudit();
  scene.shop.commit({ "admin.js": "eval(process.argv[2]);\n" });
  const base = scene.shop.head();
  scene.shop.commit({ "README.md": "Orders.\n" });
  const set = (by, fields) => setFeatureBranch(by, { ...scene.at, repository: "shop", ...fields });
  return { ...scene, base, set };
}

test("a writer cannot set or clear a base, nor change a branch that a checker relies on", async () => {
  const { set, base, at, open, engineer, auditor, tokens } = await startWithAdmin();
  for (const by of [engineer, tokens.check]) expect(await outcome(set(by, { base }))).toBe("own-scope");
  for (const branch of ["other", "orders"]) unwrap(await setFeatureBranch(tokens.implement, { ...at, branch }));
  expect((await open()).scope).toHaveProperty(["shop/admin.js"]);
  for (const by of [engineer, tokens.implement]) {
    expect(await outcome(set(by, { branch: "other" }))).toBe("own-scope");
    expect(await outcome(setFeatureBranch(by, { ...at, branch: "other" }))).toBe("own-scope");
  }
  unwrap(await set(auditor, { base }));
  for (const by of [engineer, tokens.implement]) expect(await outcome(set(by, {}))).toBe("own-scope");
  expect((await open()).scope).not.toHaveProperty(["shop/admin.js"]);
});

test("a base is dropped once the person who gave it submits", async () => {
  const { set, base, at, open, addPerson } = await startWithAdmin();
  const second = await addPerson(["engineer"], "Second");
  unwrap(await set(second, { base }));
  unwrap(await submitGates(second, { ...at, gate: 8 }));
  expect((await open()).scope).toHaveProperty(["shop/admin.js"]);
});

test("whoever claimed a fix decides nothing that was found in the feature afterwards", async () => {
  const g = await start();
  const both = await g.addPerson(["engineer", "auditor"], "Both");
  const [fixed, earlier] = [await g.file(), await g.file()];
  unwrap(await claimFix(await g.addToken(both, "implement"), { findingId: fixed }));
  const [elsewhere, findingId] = [await g.file({ feature: "photos" }), await g.file()];

  expect(await outcome(g.refute(both, findingId))).toBe("own-work");
  expect(await outcome(tolerateFinding(both, { findingId, reason }))).toBe("own-work");
  expect(await outcome(amendFinding(both, { findingId, reason, returnTo: ELSEWHERE }))).toBe("own-work");
  unwrap(await amendFinding(g.auditor, { findingId, reason, returnTo: ELSEWHERE }));
  expect(await outcome(g.refute(both, findingId))).toBe("own-work");
  for (const other of [earlier, elsewhere]) unwrap(await g.refute(both, other));
});
