import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { addDays } from "@/lib/domain/tolerance/expiry";
import { attach } from "@/test/attach";
import { makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { sarif } from "@/test/sarif";
import { featureSnapshot } from "../audit/feature-snapshot";
import { addFeature } from "../features/add-feature";
import { fileFinding } from "../findings/file-finding";
import { listFindings } from "../findings/list-findings";
import { readFinding } from "../findings/read-finding";
import { verifyLedger } from "../ledger/verify-ledger";
import { answerQuestion } from "../questions/answer-question";
import { importScan } from "../scans/import-scan";
import { secondDecision } from "./second-decision";
import { tolerateFinding } from "./tolerate-finding";

const reason = "Only staff can reach it.";
const CODE = "function run(text) {\n  check(text);\n  eval(text);\n}\n";
const lockFile = (padder: string, other = "1.0.0") =>
  JSON.stringify({ "node_modules/padder": { version: padder }, "node_modules/other": { version: other } }, null, 2);

async function start(cited: object) {
  const scene = await makeBoardScene();
  const { project, heist, owner, engineer, auditor, viewer } = scene;
  const shop = await attach(scene, "shop", { "run.js": CODE, "package-lock.json": lockFile("1.0.0") });
  shop.git("switch", "-c", "orders");
  const feature = unwrap(
    await addFeature(engineer, { project, heist, slug: "orders", title: "Orders", branch: "orders" }),
  );
  const facts = {
    title: "Runs any text",
    severity: "high",
    evidence: "Seen.",
    returnTo: { feature: "orders", gate: 8 },
  };
  const findingId = unwrap(await fileFinding(owner, { project, ...facts, ...cited })).id;
  return {
    ...scene,
    shop,
    findingId,
    tolerate: async () => unwrap(await tolerateFinding(auditor, { findingId, reason })),
    /** Whether it is still tolerated once a snapshot has seen these changes. */
    async survives(files = {}) {
      shop.commit(files);
      await Promise.all([featureSnapshot(feature.id), featureSnapshot(feature.id)]);
      return unwrap(await readFinding(viewer, { findingId })).tolerance !== null;
    },
  };
}

test("a tolerance outlives edits around its line and a move of its file, and lapses once when the line changes", async () => {
  const { project, viewer, shop, tolerate, survives, decisions, counts } = await start({
    path: "shop/run.js",
    line: 3,
  });
  await tolerate();
  shop.git("switch", "main");
  shop.commit({ "run.js": "// Another branch's change.\n" });
  shop.git("switch", "orders");
  const edited = `// A comment.\n${CODE.replace("check", "verify").replace("  eval", "\teval")}`;
  expect(await survives({ "run.js": edited })).toBe(true);
  expect(await survives({ "run.js": null, "lib/run.js": edited })).toBe(true);
  expect(await survives({ "lib/run.js": edited.replace("eval(text)", "eval(text + query)") })).toBe(false);
  expect(await decisions()).toMatchObject([
    { kind: "granted" },
    { kind: "lapsed", reason: "lines-changed", decidedById: null },
  ]);
  expect(await counts()).toEqual([[8, 1, 0]]);
  expect(unwrap(await verifyLedger(viewer, { project })).intact).toBe(true);
});

test("a line that is cited is not mistaken for its twin, and a new tolerance watches the new code", async () => {
  const { shop, tolerate, survives } = await start({ path: "run.js", line: 3 });
  const twin = "\n\nfunction again(text) {\n  eval(text);\n}\n";
  shop.commit({ "run.js": CODE + twin });
  await tolerate();
  expect(await survives({ "run.js": CODE.replace("eval(text)", "eval(query)") + twin })).toBe(false);
  await tolerate();
  expect(await survives()).toBe(true);
  expect(await survives({ "run.js": null })).toBe(false);
});

test("a tolerance about a package lapses with that package's version, not with another's", async () => {
  const evidence = "Package: padder\nInstalled Version: 1.0.0";
  const { tolerate, survives, decisions } = await start({ path: "package-lock.json", line: 1, evidence });
  await tolerate();
  expect(await survives({ "package-lock.json": lockFile("1.0.0", "2.0.0") })).toBe(true);
  expect(await survives({ "package-lock.json": lockFile("1.0.1") })).toBe(false);
  expect((await decisions()).at(-1).reason).toBe("version-changed");
});

test("a repository that is down stops no decision, and the next snapshot starts the watch", async () => {
  const { shop, tolerate, survives } = await start({ path: "run.js", line: 3 });
  renameSync(shop.path, `${shop.path}-away`);
  await tolerate();
  renameSync(`${shop.path}-away`, shop.path);
  expect(await survives()).toBe(true);
  expect(await survives({ "run.js": CODE.replace("eval", "exec") })).toBe(false);
});

test.each([undefined, '"node_modules/padder": {'])(
  "a scan that shows another version lapses it (snippet: %s)",
  async (code) => {
    const { project, auditor, tokens, decisions, counts } = await makeBoardScene();
    async function scan(version: string) {
      const shown = {
        rule: "CVE-1",
        message: `Package 'padder@${version}' is vulnerable.`,
        path: "package-lock.json",
        code,
      };
      const report = Buffer.from(JSON.stringify(sarif([shown])));
      return unwrap(await importScan(tokens.ci, { project, feature: "export", source: "deps", report }));
    }
    await scan("1.0.0");
    const [{ id: findingId }] = unwrap(await listFindings(auditor, { project })).findings;
    unwrap(await tolerateFinding(auditor, { findingId, reason }));
    expect(await scan("1.0.0")).toMatchObject({ lapsed: 0 });
    expect(await scan("1.0.1")).toMatchObject({ lapsed: 1, created: 0 });
    expect([(await decisions()).at(-1).reason, await counts()]).toEqual(["version-changed", [[8, 1, 0]]]);
  },
);

const CHANGED = { "run.js": CODE.replace("eval(text)", "eval(query)") };

test("a renewal over changed code is refused, and so is the same form sent again", async () => {
  const { auditor, findingId, shop, tolerate, decisions, counts } = await start({ path: "run.js", line: 3 });
  const { id, expiresOn } = await tolerate();
  const renew = (more) => tolerateFinding(auditor, { findingId, reason: "As before.", ...more });
  const later = { renews: id, expiresOn: addDays(expiresOn, 1) };
  const renewed = unwrap(await renew(later));
  expect(unwrap(await renew(later)).id).toBe(renewed.id);

  shop.commit(CHANGED);
  const again = { expiresOn: addDays(expiresOn, 2) };
  expect(await outcome(renew(again))).toBe("cited-code-changed");
  expect(await outcome(renew({ ...again, renews: renewed.id }))).toBe("tolerance-ended");
  expect((await decisions()).map(({ kind }) => kind)).toEqual(["granted", "granted", "lapsed"]);
  expect(await counts()).toEqual([[8, 1, 0]]);
});

test.each(["panel", "card", "board"])("nobody agrees from the %s to code that changed since", async (way) => {
  const s = await start({ path: "run.js", line: 3, severity: "critical" });
  const { findingId } = s;
  const other = await s.addPerson(["auditor"], "Second");
  await s.tolerate();
  const { questionId } = unwrap(await readFinding(other, { findingId })).proposal;
  s.shop.commit(CHANGED);
  const agree = {
    panel: () => secondDecision(other, { findingId, decision: "agree", reason }),
    card: () => answerQuestion(other, { questionId, optionId: "agree", text: reason }),
    board: () => tolerateFinding(other, { findingId, reason }),
  }[way];
  expect(await outcome(agree())).toBe("cited-code-changed");
  expect(unwrap(await readFinding(other, { findingId }))).toMatchObject({ tolerance: null, proposal: null });
});
