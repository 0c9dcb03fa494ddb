import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { grillingScript } from "@/test/model-server/grilling-script";
import { startModelServer } from "@/test/model-server/model-server";
import { outcome } from "@/test/outcome";
import { makePerson } from "@/test/scene";
import { CHECKLIST, seatedHeist } from "@/test/seats";
import { readDefaultSeat, readSeats } from "../seats/read-seats";
import { setDefaultSeat } from "../seats/set-seats";
import { addModel, changeModel, listModels, removeModel } from "./manage-models";
import { testModel, testNewModel } from "./test-model";

const KEY = "a-key-for-this-test";

afterEach(async () => {
  vi.unstubAllEnvs();
  await db().defaultSeat.deleteMany();
});

async function serve(reply = grillingScript()) {
  const server = await startModelServer({ reply });
  onTestFinished(() => server.close());
  const admin = await makePerson("Admin", { admin: true });
  const settings = { provider: "anthropic", model: "claude-sonnet-4-6", baseUrl: server.url };
  const added = unwrap(await addModel(admin, { ...settings, apiKey: KEY }));
  return { server, admin, settings, added, modelId: added.id, seat: { kind: "model", id: added.id } };
}

test("a key is stored sealed, shown nowhere, kept through a change, and never follows a new address", async () => {
  const { server, admin, settings, added, modelId, seat } = await serve(() => ({ ready: true }));
  const g = await seatedHeist();
  unwrap(await g.seat({ scout: seat }));
  const changed = unwrap(await changeModel(admin, { ...settings, modelId, model: "claude-opus-4-6" }));
  const shown = [added, changed, await listModels(admin, {}), await readSeats(g.viewer, { project: g.project })];
  const stored = [await db().model.findMany(), await db().ledgerEntry.findMany()];
  expect(JSON.stringify([shown, stored])).not.toContain(KEY);
  expect(await g.logged("model.changed")).toHaveLength(1);

  for (const moved of [{ baseUrl: `${server.url}/other` }, { baseUrl: null }, { provider: "openai" }]) {
    expect(await outcome(changeModel(admin, { ...settings, modelId, ...moved }))).toBe("key-for-another-address");
  }
  expect(unwrap(await testModel(admin, { modelId }))).toEqual({ works: true });
  expect(server.requests.map(({ headers }) => headers["x-api-key"])).toEqual([KEY]);
});

test("a key in the environment is offered by name, and used only when taken, for its own address", async () => {
  const { server, admin, settings } = await serve(() => ({ ready: true }));
  vi.stubEnv("ANTHROPIC_API_KEY", "from-the-environment");
  const taken = { ...settings, keyFromEnvironment: true };
  const { offeredKeys } = unwrap(await listModels(admin, {}));
  expect(offeredKeys).toContainEqual({ provider: "anthropic", variable: "ANTHROPIC_API_KEY", baseUrl: null });
  expect(unwrap(await readDefaultSeat(admin, {}))).toMatchObject({ kind: "checklist", source: "nobody" });
  expect(await outcome(addModel(admin, settings))).toBe("required");
  expect(await outcome(addModel(admin, taken))).toBe("key-for-another-address");

  vi.stubEnv("ANTHROPIC_BASE_URL", server.url);
  unwrap(await testNewModel(admin, taken));
  expect(server.requests.map(({ headers }) => headers["x-api-key"])).toEqual(["from-the-environment"]);
});

test.each([
  [{ baseUrl: "localhost:11434" }, "not-a-model-address"],
  [{ baseUrl: "http://127.0.0.1/v1?key=abc" }, "not-a-model-address"],
  [{ provider: "openai-compatible", baseUrl: "" }, "required"],
  [{ apiKey: "鍵" }, "not-a-key"],
])("%o is refused as %s", async (given, code) => {
  const { admin, settings } = await serve();
  expect(await outcome(addModel(admin, { ...settings, apiKey: KEY, ...given }))).toBe(code);
});

test.each([
  [{ fault: "bad-key" }, "key-refused", "apiKey"],
  [{ fault: "http", status: 404, body: { error: { message: "model not found" } } }, "model-unknown", "model"],
  [{ fault: "http", status: 404, body: "404 page not found" }, "model-setting", "baseUrl"],
  [{ fault: "overloaded" }, "overloaded", null],
  ["Hello there", "not-json", "model"],
])("Test makes one call, and explains %o", async (reply, code, setting) => {
  const { server, admin, modelId } = await serve(() => reply);
  expect(unwrap(await testModel(admin, { modelId }))).toMatchObject({ works: false, code, setting });
  expect(server.requests).toHaveLength(1);
});

test("the critic can be another model than the author, which SEKISHO_MODEL names", async () => {
  const [author, critic] = [await serve(), await serve()];
  for (const [name, value] of Object.entries(author.server.env("google"))) vi.stubEnv(name, value);
  unwrap(await setDefaultSeat(author.admin, CHECKLIST));
  const g = await seatedHeist();
  unwrap(await g.seat({ "devils-advocate": critic.seat }));

  expect(await g.run(await g.reach("proposer"))).toMatchObject({ status: "accepted", model: "google:gemini-2.5-pro" });
  expect((await g.run(await g.reach("devils-advocate"))).model).toBe("anthropic:claude-sonnet-4-6");
  expect([author, critic].map(({ server }) => server.requests.map(({ role }) => role))).toEqual([
    ["proposer"],
    ["devils-advocate"],
  ]);
});

test("a new default is on record, and takes over the runs that waited for the old one", async () => {
  const { admin, modelId } = await serve();
  unwrap(await setDefaultSeat(admin, { kind: "agent" }));
  const g = await seatedHeist();
  const runId = await g.reach("orchestrator");
  expect((await g.run(runId)).seat).toBe("agent");

  unwrap(await setDefaultSeat(admin, { kind: "model", modelId }));

  expect(await g.jobs(runId)).toBe(2);
  expect((await g.logged("seat.default-changed"))[0].data).toEqual({
    seat: "model",
    name: "anthropic:claude-sonnet-4-6",
  });
  expect(await g.run(await g.reach("orchestrator"))).toMatchObject({ status: "accepted", seat: "model" });
});

test.each([
  ["model-gone", ({ admin, modelId }) => removeModel(admin, { modelId })],
  ["key-unreadable", () => vi.stubEnv("SEKISHO_SECRET", "another secret")],
])("a run fails as %s, and nothing stands in", async (failureCode, spoil) => {
  const model = await serve();
  const g = await seatedHeist();
  unwrap(await g.seat({ orchestrator: model.seat }));
  await spoil(model);

  expect(await g.run(await g.reach("orchestrator"))).toMatchObject({ status: "failed", seat: "model", failureCode });
  expect(unwrap(await readSeats(g.don, { project: g.project })).seats[1].fault).toBe(failureCode);
  expect(model.server.requests).toEqual([]);
});
