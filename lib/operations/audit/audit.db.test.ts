import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { LEAK, leaking, startAudit as start } from "@/test/audit-scene";
import { makeBoardScene } from "@/test/board-scene";
import { fingerprint } from "@/test/fingerprint";
import { outcome, tally } from "@/test/outcome";
import { ORDER_FIX, SHOP } from "@/test/shop";
import { claimFix } from "../findings/claim-fix";
import { submitGates } from "../gates/submit-gates";
import { readSkill, setSkill } from "../skills/skill";
import { secondDecision } from "../tolerance/second-decision";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { openAudit } from "./open-audit";
import { listAudits, readAudit } from "./read-audit";
import { setFeatureBranch } from "./set-feature-branch";

test("unchanged code behind a new endpoint is audited, and the re-audit reads only what the fix reaches", async () => {
  const { shop, open, gate, engineer, owner, project } = await start();
  let before = fingerprint(shop.path);
  const first = await open();
  expect(first.scope).toEqual({
    "shop/app.js": "modified wired",
    "shop/orders.js": "behind",
    "shop/server.js": "behind",
    "shop/db.js": "behind",
  });
  expect(first.limits).toEqual([]);
  expect((await first.file("shop/app.js")).diff).toContain('+app.get("/orders/:id", findOrder);');
  const found = unwrap(
    await first.record(leaking({ path: "shop/orders.js", line: 3, quote: "db.orders.get(request" })),
  );
  expect(found).toMatchObject({ verdict: "findings", findings: [{ key: "F-1" }] });
  expect(await gate()).toBe("returned");
  expect(fingerprint(shop.path)).toEqual(before);

  // Someone else's work comes in from the default branch, and the fix is not committed yet.
  shop.git("switch", "main");
  shop.commit({ "newsletter.js": "export const readers = () => [];\n" });
  shop.git("switch", "orders");
  shop.git("rebase", "main");
  writeFileSync(join(shop.path, "orders.js"), ORDER_FIX["orders.js"]);
  unwrap(await claimFix(engineer, { findingId: found.findings[0].id }));
  unwrap(await setSkill(owner, { project, skill: "security-audit", text: "## lax: Lax\nAnything goes." }));

  before = fingerprint(shop.path);
  const silent = await open();
  expect(silent.scope).toEqual({
    "shop/orders.js": "touched",
    "shop/db.js": "imported",
    "shop/owner.js": "imported",
    "shop/app.js": "importer",
  });
  expect(silent).toMatchObject({ follows: 1, required: first.required, earlier: [{ key: "F-1" }] });
  expect(unwrap(await silent.record()).gaps).toEqual([{ kind: "no-ruling", subject: "F-1" }]);
  expect(await gate()).toBe("returned");

  const rulings = [{ finding: "F-1", ruling: "resolved", reason: "The owner is checked." }];
  const last = await open();
  expect(unwrap(await last.record({}, { rulings })).verdict).toBe("passed");
  expect(await gate()).toBe("passed");
  expect(fingerprint(shop.path)).toEqual(before);
  expect((await open({ whole: true })).required).toEqual(["lax"]);
});

test("a skipped check, doubt or missing evidence gives no pass, and a result is kept as it was", async () => {
  const { open, gate, tokens, viewer } = await start({ repository: false });
  const ways = {
    missing: null,
    unsure: { result: "unsure" },
    "no-evidence": { result: "not-applicable", evidence: " " },
  };
  for (const [kind, cors] of Object.entries(ways)) {
    const result = unwrap(await (await open()).record({ cors }, {}, tokens.ci));
    expect(result).toMatchObject({ verdict: "incomplete", gaps: [{ kind, subject: "cors" }] });
    expect(await gate()).toBe("checking");
  }
  const { record, address } = await open();
  expect(await tally([record(), record()])).toEqual({ ok: 1, "audit-closed": 1 });
  expect(await gate()).toBe("passed");
  expect(unwrap(await readAudit(viewer, address))).toMatchObject({ verdict: "passed", attested: true });
  await expect(db().audit.updateMany({ data: { verdict: "passed" } })).rejects.toThrow(/never edited/);
});

test("the writer cannot audit, and an audit of older work is refused", async () => {
  const { open, at, engineer, tokens, viewer } = await start({ repository: false });
  expect(await outcome(openAudit(engineer, at))).toBe("own-work");
  const older = await open();
  expect(await outcome(older.record({}, {}, tokens.check))).toBe("own-work");
  const newer = await open();
  expect(await outcome(older.record())).toBe("audit-outdated");
  unwrap(await submitGates(engineer, { ...at, gate: 8, note: "Once more." }));
  expect(await outcome(newer.record())).toBe("audit-outdated");
  expect(unwrap(await listAudits(viewer, at)).open).toBeNull();
});

test("what could not be read or found makes it incomplete, until a person has examined it", async () => {
  const { open, shop, gate, tokens } = await start({ declares: ["Refund a payment"] });
  shop.commit({
    "logo.png": new Uint8Array([137, 80, 0, 0, 1, 2, 255]),
    "big.js": "x\n".repeat(600_000),
    "health.js": null,
  });
  const audit = await open();
  expect((await audit.file("shop/health.js")).diff).toContain(`-${SHOP["health.js"].trim()}`);
  const { verdict, gaps } = unwrap(await audit.record());
  expect([verdict, await gate()]).toEqual(["incomplete", "checking"]);
  expect(gaps.map(({ subject }) => subject)).toEqual(["shop/big.js", "shop/logo.png", "Refund a payment"]);

  const examined = gaps.map(({ subject }) => ({ subject, how: "Opened it in my editor." }));
  const { record } = await open();
  expect(await outcome(record({}, { examined }, tokens.ci))).toBe("needs-person");
  expect(unwrap(await record({}, { examined })).verdict).toBe("passed");
});

test("a result must fit its audit, and secret values go no further", async () => {
  const { open, shop, gate, projectId } = await start();
  const quote = 'const password = "tr0ub4dor-and-3";';
  shop.commit({ "mail.js": `${quote}\n` });
  const { record, file } = await open();
  expect(await outcome(record(leaking({ path: "shop/db.js", quote: "made up" })))).toBe("misquoted");
  expect(await outcome(record(leaking({ path: "shop/nowhere.js" })))).toBe("not-in-audit");
  expect(await outcome(record(leaking({ gate: 9 })))).toBe("above-limit");
  expect(await outcome(record({ cors: { findings: [LEAK] } }))).toBe("findings-mismatch");
  expect(await outcome(record({ cors: { id: "cookies" } }))).toBe("given-twice");

  unwrap(await record(leaking({ path: "shop/mail.js", quote, gate: 6 })));
  expect([await gate(6), await gate(8)]).toEqual(["returned", "waiting"]);
  const where = { projectId };
  const kept = [await db().audit.findMany(), await db().finding.findMany({ where }), await file("shop/mail.js")];
  for (const text of [...kept, await db().ledgerEntry.findMany({ where })].map((rows) => JSON.stringify(rows))) {
    expect(text).toContain("[masked]");
    expect(text).not.toContain("tr0ub4dor");
  }
});

test("a fix that changed nothing stays open, and a tolerance lets the audit stand", async () => {
  const { open, gate, engineer, auditor } = await start();
  const findingId = unwrap(await (await open()).record(leaking())).findings[0].id;
  unwrap(await claimFix(engineer, { findingId }));
  const again = await open();
  expect(again).toMatchObject({ files: [], required: [] });
  const rulings = [{ finding: "F-1", ruling: "open", reason: "Nothing changed." }];
  expect(unwrap(await again.record({}, { rulings })).verdict).toBe("findings");
  expect(await gate()).toBe("returned");
  unwrap(await tolerateFinding(auditor, { findingId, reason: "Only staff can reach it." }));
  expect(await gate()).toBe("passed");
});

test("a branch and a base can be given by hand, and an empty change set does not pass", async () => {
  const { open, shop, at, auditor, tokens } = await start({ declares: [] });
  const place = { ...at, repository: "shop" };
  const base = shop.head();
  expect(await outcome(setFeatureBranch(auditor, { ...place, base: "abcdef12" }))).toBe("unknown-base");
  expect(await outcome(setFeatureBranch(tokens.implement, { ...place, base }))).toBe("needs-scope");
  expect(unwrap(await setFeatureBranch(auditor, { ...place, base: base.slice(0, 8) })).base).toBe(base);
  expect(unwrap(await (await open()).record()).gaps).toEqual([{ kind: "empty", subject: "change-set" }]);

  shop.git("switch", "-c", "later");
  shop.commit({ "later.js": "later\n" });
  unwrap(await setFeatureBranch(auditor, { ...at, branch: "later" }));
  expect((await open()).scope).toEqual({ "shop/later.js": "added" });
});

test("the built-in skill has the same checks in both languages, and a replacement is validated", async () => {
  const { project, owner } = await makeBoardScene();
  const ids = async (language) =>
    unwrap(await readSkill(owner, { project, skill: "security-audit", language })).checks.map(({ id }) => id);
  expect(await ids("en")).toHaveLength(17);
  expect(await ids("ja")).toEqual(await ids("en"));
  const faults = {
    empty: "Be careful.",
    heading: "## No id\nx",
    twice: "## a: A\nx\n## a: B\ny",
    criteria: "## a: A\n",
  };
  for (const [fault, text] of Object.entries(faults)) {
    expect((await setSkill(owner, { project, skill: "security-audit", text })).refusal).toMatchObject({
      code: "bad-skill",
      values: { fault },
    });
  }
  unwrap(await setSkill(owner, { project, skill: "security-audit", text: "## tenant：テナント\r\n分離されている。" }));
  expect(await ids("en")).toEqual(["tenant"]);
  unwrap(await setSkill(owner, { project, skill: "security-audit", text: null }));
  expect(await ids("en")).toHaveLength(17);
});

test("an audit's ruling alone does not refute a critical finding", async () => {
  const { open, gate, owner } = await start({ repository: false });
  const [{ id: findingId }] = unwrap(await (await open()).record(leaking({ severity: "critical" }))).findings;
  const rulings = [{ finding: "F-1", ruling: "refuted", reason: "The gateway checks the owner." }];
  for (const by of [undefined, owner]) {
    expect(unwrap(await (await open()).record({}, { rulings }, by)).verdict).toBe("findings");
    expect(await gate()).toBe("returned");
  }
  unwrap(await secondDecision(owner, { findingId, decision: "agree", reason: "So it does." }));
  expect(await gate()).toBe("passed");
});
