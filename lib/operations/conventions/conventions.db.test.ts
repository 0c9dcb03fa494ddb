import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeImplementerScene } from "@/test/implementer-scene";
import { CONVENTIONS, digesting, writing } from "@/test/model-server/implementer-script";
import { dataIn, passingScript } from "@/test/model-server/verifier-script";
import { outcome } from "@/test/outcome";
import { ORDER_ENDPOINT, SHOP } from "@/test/shop";
import { setSeats } from "../seats/set-seats";
import { startCheck } from "../verifier/start-check";
import { digestConvention, listConventions, removeConvention, saveConvention } from "./manage-conventions";

const DIGEST = "- Every handler must call `owns` before it replies.\n- Never log an order's address.";
const listed = async (s) => unwrap(await listConventions(s.viewer, s.at)).conventions;
const digesterRuns = (s) => db().agentRun.count({ where: { heistId: s.heistId, role: "digester" } });

async function implementersBrief(s) {
  await s.implement(3, []);
  return s.model.requests.at(-1).message;
}

test("a document is digested once for each text, and the implementer reads the digest", async () => {
  const s = await makeImplementerScene();
  const save = async (fields) => unwrap(await saveConvention(s.owner, { ...s.at, title: "House rules", ...fields }));
  const { id } = await save({ text: CONVENTIONS });
  await s.work((await listed(s))[0].runId);
  expect(await listed(s)).toMatchObject([{ state: "digested", digest: DIGEST }]);
  const brief = await implementersBrief(s);
  expect(brief).toContain("Never log an order's address.");
  expect(brief).not.toContain("weekend project");

  await save({ id, text: `${CONVENTIONS}\n\nPrices must be integers.` });
  expect(await listed(s)).toMatchObject([{ state: "digesting", digest: null }]);
  expect(await implementersBrief(s)).toMatch(/weekend project.*Prices must be integers/s);

  await save({ id, title: "Renamed", text: CONVENTIONS });
  expect(await listed(s)).toMatchObject([{ state: "digested", digest: DIGEST }]);
  expect(await digesterRuns(s)).toBe(2);
  unwrap(await removeConvention(s.owner, { ...s.at, id }));
  expect(await implementersBrief(s)).not.toContain("Never log");
});

test("a file is read from the default branch, and its digest is void once it changes there", async () => {
  const s = await makeImplementerScene({ ...SHOP, "RULES.md": CONVENTIONS });
  unwrap(await saveConvention(s.owner, { ...s.at, path: "shop/RULES.md" }));
  await s.work((await listed(s))[0].runId);
  s.shop.commit({ "RULES.md": "Anything goes.\n" });
  expect(await implementersBrief(s)).not.toContain("Anything goes");
  expect(await listed(s)).toMatchObject([{ title: "shop/RULES.md", state: "digested" }]);

  s.shop.git("switch", "--quiet", "main");
  s.shop.commit({ "RULES.md": `${CONVENTIONS}\n\nPrices must be integers.` });
  expect(await implementersBrief(s)).toMatch(/weekend project.*Prices must be integers/s);
  await s.work((await listed(s))[0].runId);
  expect((await listed(s))[0].digest).toBe(`${DIGEST}\n- Prices must be integers.`);

  s.shop.commit({ "RULES.md": null });
  expect(await implementersBrief(s)).toContain('"unread"');
});

test("with no model, or a digest that loses a rule, the document goes whole", async () => {
  const s = await makeImplementerScene();
  const seat = async (kind) => unwrap(await setSeats(s.owner, { ...s.at, seats: { implementer: { kind } } }));
  await seat("checklist");
  const { id } = unwrap(await saveConvention(s.owner, { ...s.at, title: "House rules", text: CONVENTIONS }));
  expect(await listed(s)).toMatchObject([{ state: "whole", runId: null }]);
  expect(await outcome(digestConvention(s.owner, { ...s.at, id }))).toBe("no-implementer");

  await seat("default");
  const digest = async (script) => s.work(unwrap(await digestConvention(s.owner, { ...s.at, id })).runId, script);
  const lossy = (request) => ({ rules: digesting(request).rules.slice(0, 1), withoutRules: [1, 3, 4] });
  expect(await digest(lossy)).toMatchObject({ status: "failed", failureCode: "broke-rules" });
  expect(s.model.requests.at(-1).message).toContain("Passage 4 is worded as a rule");
  expect(await implementersBrief(s)).toMatch(/weekend project.*Never log/s);
  expect([(await listed(s))[0].state, await digesterRuns(s)]).toEqual(["failed", 1]);

  await digest(digesting);
  expect((await listed(s))[0].digest).toBe(DIGEST);
});

test("refuses a document that it could not use", async () => {
  const s = await makeImplementerScene({ ...SHOP, ".env": "TOKEN=x\n" });
  const save = (fields) => outcome(saveConvention(s.owner, { ...s.at, title: "Rules", ...fields }));
  expect(await save({ text: " " })).toBe("convention-source");
  expect(await save({ text: "Be kind.", path: "shop/app.js" })).toBe("convention-source");
  expect(await save({ path: "shop/../app.js" })).toBe("convention-missing");
  expect(await save({ path: "shop/.env" })).toBe("convention-unreadable");
  expect(await save({ text: "x".repeat(60_001) })).toBe("too-large");
  expect(await save({ text: "Be kind.", title: "" })).toBe("required");
  expect(await save({ text: "Be kind.", id: "none" })).toBe("not-found");
  expect([await save({ text: "Be kind." }), await save({ text: "Be brief." })]).toEqual(["ok", "convention-listed"]);
  expect(await listed(s)).toMatchObject([{ state: "short" }]);
});

test("the verifier judges the implementer's commit by the same digest", async () => {
  const s = await makeImplementerScene();
  unwrap(await saveConvention(s.owner, { ...s.at, title: "House rules", text: CONVENTIONS }));
  await s.work((await listed(s))[0].runId);
  const change = await s.implement(3, writing(ORDER_ENDPOINT));
  const given = dataIn(s.model.requests.at(-1), "conventions");
  expect(given).toEqual([{ title: "House rules", form: "digest", text: DIGEST }]);

  const check = await s.work(unwrap(await startCheck(s.engineer, { ...s.at, gate: 3 })).runId, passingScript);
  expect(dataIn(s.model.requests.at(-1), "conventions")).toEqual(given);
  expect(check.snapshot[0].commit).toBe(change.patches[0].commit);
  expect(await s.states("orders")).toMatch(/^PPPo/);
});
