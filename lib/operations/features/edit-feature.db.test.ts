import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { attach } from "@/test/attach";
import { makeGateScene } from "@/test/gate-scene";
import { outcome } from "@/test/outcome";
import { markGates } from "../gates/mark-gates";
import { readFeature } from "../gates/read-feature";
import { viewGates } from "../gates/view-gates";
import { tableHeist } from "../heists/steer-heist";
import { readHistory } from "../ledger/read-history";
import { verifyLedger } from "../ledger/verify-ledger";
import { answerQuestion } from "../questions/answer-question";
import { detachRepository } from "../repositories/detach-repository";
import { setCheckSettings } from "../verifier/check-settings";
import { editFeature } from "./edit-feature";

async function start() {
  const g = await makeGateScene();
  const at = { project: g.project, feature: "export" };
  return {
    ...g,
    at,
    edit: (fields) => editFeature(g.engineer, { ...at, ...fields }),
    edits: () => db().ledgerEntry.findMany({ where: { projectId: g.projectId, kind: "feature.edited" } }),
  };
}

test("a new title is on record and reopens nothing, and an edit that changes nothing is not on record", async () => {
  const g = await start();
  await g.passThrough(3);
  const same = { side: "both", criteria: [], declares: null };
  expect(unwrap(await g.edit({ ...same, title: "Export" }))).toMatchObject({ title: "Export", reopened: false });
  unwrap(await g.edit({ ...same, title: "Export" }));
  expect(await g.states()).toBe("PPPo..............");
  const changed = { slug: "export", from: { title: "export" }, to: { title: "Export" }, reopened: false };
  expect((await g.edits()).map(({ data }) => data)).toEqual([changed]);
});

test.each([{ criteria: ["It is a CSV"] }, { declares: ["GET /export"] }, { side: "tool" }])(
  "%j voids every pass, submission and mark, and the Don is asked about gate 1 again",
  async (fields) => {
    const g = await start();
    await g.passThrough(3);
    unwrap(await g.submit(4));
    unwrap(await markGates(g.colleague, { ...g.at, gate: 7, reason: "It has none." }));
    unwrap(await g.judge(1, { feature: "photos", through: 2 }, g.owner));
    expect(await g.question()).toBeNull();

    expect(unwrap(await g.edit(fields))).toMatchObject({ ...fields, title: "export", reopened: true });
    expect((await g.gates()).filter(({ passId, submissionId, markId }) => passId || submissionId || markId)).toEqual(
      [],
    );
    expect((await g.question()).prompt).toContain("“export” specified");
    const { detail } = unwrap(await viewGates(g.viewer, { ...g.at, heist: "launch", gate: 3 }));
    expect(detail.history.slice(0, 2)).toMatchObject([{ kind: "revised" }, { kind: "met", voided: true }]);
    const { entries } = unwrap(await readHistory(g.viewer, { project: g.project }));
    expect(entries.map(({ sentence }) => sentence)).toContain(
      "Engineer edited the feature #export, which reopened it from gate 1.",
    );
    expect(unwrap(await verifyLedger(g.viewer, { project: g.project })).intact).toBe(true);
  },
);

test("the Don cannot pass gate 1 from a card that shows the old criteria", async () => {
  const g = await start();
  const old = await g.question();
  expect(unwrap(await g.edit({ criteria: ["It is a CSV"] })).reopened).toBe(false);
  expect(await outcome(answerQuestion(g.owner, { questionId: old.id, optionId: "pass" }))).toBe("stale-question");
  expect((await g.question()).context).toContain("It is a CSV");
});

test.each([
  [{ side: "backend" }, "It is backend work only, and declares no operations."],
  [{ declares: ["GET /export"] }, "declares this operation:\n• GET /export"],
])("after %j the Don's card is withdrawn, and asked anew in those words", async (fields, words) => {
  const g = await start();
  const old = await g.question();
  unwrap(await g.edit(fields));
  expect(await outcome(answerQuestion(g.owner, { questionId: old.id, optionId: "pass" }))).toBe("stale-question");
  const { context } = await g.question();
  expect(context).toContain(words);
  expect(context).not.toContain("security audit");
});

test("the Don's card says when the feature skips the security audit, and only then", async () => {
  const g = await start();
  const card = async (language?: "ja") => (await g.question("launch", language)).context;
  unwrap(await g.edit({ side: "frontend", declares: ["GET /export"] }));
  expect(await card()).not.toContain("security audit");
  unwrap(await g.edit({ declares: [] }));
  expect(await card()).toContain("This feature skips the security audit (gate 8). If");
  expect(await card("ja")).toContain("セキュリティ監査（関所 8）を受けません");

  await attach(g, "shop", { "a.js": "1" });
  expect(await card()).not.toContain("security audit");
  unwrap(await setCheckSettings(g.owner, { project: g.project, frontendPaths: ["shop/web/**"] }));
  expect(await card()).toContain("skips the security audit (gate 8) as long as it changes only");
  unwrap(await detachRepository(g.owner, { project: g.project, name: "shop" }));
  expect(await card()).toContain("This feature skips the security audit (gate 8). If");
});

test.each([{ criteria: ["Anyone exports"] }, { declares: ["GET /export"] }, { side: "frontend" }])(
  "a verdict at gates 1 and 2 on the specification as it was before %j is refused",
  async (fields) => {
    const g = await start();
    const { detail } = unwrap(await viewGates(g.owner, { ...g.at, heist: "launch", gate: 1 }));
    const read = { specificationDigest: detail.specificationDigest };
    unwrap(await g.edit(fields));
    expect(await outcome(g.judge(1, { ...read, through: 2 }, g.owner))).toBe("stale-specification");
    unwrap(await g.judge(1, {}, g.owner));
    expect(await outcome(g.judge(2, read, g.owner))).toBe("stale-specification");

    const { specificationDigest } = unwrap(await readFeature(g.owner, g.at));
    unwrap(await g.edit({ title: "Export" }));
    unwrap(await g.judge(2, { specificationDigest }, g.owner));
  },
);

test("a sweep is void once a feature that it saw has another side, though the code is the same", async () => {
  const s = await makeAcceptanceScene();
  const modes = { environment: "attested", suites: "attested" };
  await attach(s, "calc", { "sum.js": "1" });
  await s.build("sum", { side: "tool" });
  await s.accept("sum", { modes });
  await s.finish(await s.sweep(modes));
  expect((await s.closing()).closing.sweep.state).toBe("passed");
  unwrap(await editFeature(s.engineer, { project: s.project, feature: "sum", side: "backend" }));
  await s.passThrough(17, "sum");
  await s.accept("sum", { modes });
  expect(await s.closing()).toMatchObject({ missing: ["sweep"], closing: { sweep: { state: "new-work" } } });
}, 180_000);

test("an acceptance run that began before the edit passes nothing", async () => {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  const id = await s.start("sum");
  unwrap(await editFeature(s.engineer, { project: s.project, feature: "sum", criteria: ["It subtracts"] }));
  expect(await s.finish(id)).toMatchObject({ verdict: "incomplete", cutShort: "outdated" });
});

test("bad input, an unknown feature and a heist that is not active are refused", async () => {
  const g = await start();
  expect(await g.edit({ title: " " })).toMatchObject({ refusal: { values: { field: "title" } } });
  expect(await g.edit({ criteria: ["x".repeat(2001)] })).toMatchObject({
    refusal: { values: { field: "criteria.0" } },
  });
  expect(await outcome(g.edit({ feature: "nowhere", title: "Map" }))).toBe("not-found");
  unwrap(await tableHeist(g.owner, { project: g.project, heist: "launch" }));
  expect(await outcome(g.edit({ title: "Export" }))).toBe("heist-not-active");
  expect(await g.edits()).toEqual([]);
});
