import { beforeAll, expect, test, vi } from "vitest";
import { parseInput } from "@/lib/domain/input";
import { resultOf, unwrap } from "@/lib/domain/refusal";
import { startSweep } from "@/lib/operations/acceptance/start-acceptance";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { makeBoardScene } from "@/test/board-scene";
import { requestAs } from "@/test/request-scope";
import { rest } from "@/test/rest";
import { sarif } from "@/test/sarif";
import { ROUTES } from "./find-route";
import { handleSignIn } from "./handle-sign-in";
import { jsonSchemaOf } from "./openapi/json-schema";

vi.mock("next/headers", () => import("@/test/request-scope"));

const NUL = "a\0b";
const HALF = "a\ud83db\udc00";
/** Whole pairs, of which a cut at an even length leaves a half. */
const PAIRS = `a${"😀".repeat(45)}`;
/** Given valid input, these would call a model, a mail server or a webhook. */
const CALLS_OUT = /^test/;

const world = { ids: {}, succeeded: new Set() };

beforeAll(async () => {
  const { project, admin, engineer, viewer, heist, file, request } = await makeBoardScene({ workingAlone: true });
  unwrap(await createHeist(admin, { project, slug: "idea", objective: "Lend tools" }));
  Object.assign(world, { caller: admin, file });
  world.ids = {
    ...{ project, heist, feature: "export", userId: viewer.id, findingId: await file() },
    questionId: await request(await file(), "Staff only.", engineer),
    runId: unwrap(await readHeist(admin, { project, heist: "idea" })).runs[0].id,
    acceptanceId: unwrap(await startSweep(admin, { project, heist })).id,
  };
});

let made = 0;
const FORMATS = { email: "someone@example.test", date: "2030-01-01", "date-time": "2030-01-01T00:00:00Z" };

/** A value that fits the schema, with the optional fields too if `full`. */
function sample(schema, name, full) {
  const choice = (schema.anyOf ?? schema.oneOf)?.[0];
  if (choice) return sample(choice, name, full);
  const [type] = [schema.type].flat();
  if (schema.enum || "const" in schema) return schema.const ?? schema.enum[0];
  if (type === "array") return [sample(schema.items ?? {}, name, full)];
  if (type === "boolean") return true;
  if (type === "integer" || type === "number") return Math.max(schema.minimum ?? 1, 1);
  if (type !== "object") return world.ids[name] ?? FORMATS[schema.format] ?? `text-${++made}`;
  const fields = Object.entries(schema.properties ?? {}).filter(([key]) => full || schema.required?.includes(key));
  return Object.fromEntries(fields.map(([key, field]) => [key, sample(field, key, full)]));
}

const textPaths = (value, path = []) =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, item]) => textPaths(item, [...path, key]))
    : typeof value === "string"
      ? [path]
      : [];

function withText(value, [key, ...deeper], text) {
  return key === undefined
    ? text
    : Object.assign(structuredClone(value), { [key]: withText(value[key], deeper, text) });
}

// Half a pair has no encoding in an address, so these are the bytes that a careless client sends.
const inAddress = (value) => (value === HALF ? "a%ED%A0%BDb" : encodeURIComponent(value));

function send({ method, path, body }, input) {
  // Next itself refuses a path that is not UTF-8.
  const address = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(input[name]).toWellFormed()));
  const { [body]: _, ...fields } = input;
  if (method !== "GET" && !body) return rest(world.caller, method, address, fields);
  const query = Object.entries(fields).map(([name, value]) => `${name}=${inAddress(value)}`);
  return rest(world.caller, method, `${address}?${query.join("&")}`, Buffer.from(JSON.stringify(sarif([]))));
}

const inputOf = (route, full) => sample(jsonSchemaOf(route.operation.input), "", full);
const faultIn = async (schema, input) => (await resultOf(async () => parseInput(schema, input))).refusal;

test.each(ROUTES)("$id names the field that holds a NUL, and survives any value in any field", async (route) => {
  const [schema, input] = [route.operation.input, inputOf(route, true)];
  for (const path of textPaths(input)) {
    expect(await faultIn(schema, withText(input, path, NUL))).toEqual({
      code: "not-text",
      values: { field: path.join(".") },
    });
  }
  expect(await faultIn(schema, { ...input, [NUL]: 1 })).toMatchObject({ code: "not-text" });
  for (const name of Object.keys(input)) {
    for (const odd of [{ toString: 1 }, [[]], null, 1e308, HALF]) await faultIn(schema, { ...input, [name]: odd });
  }
});

// What ends something comes last, so that the others find a live project.
const ends = ({ id }) => Number(/^(abandon|cancel|close|handOver|remove|revoke|table)/.test(id));

test.each(ROUTES.filter(({ id }) => !CALLS_OUT.test(id)).sort((one, other) => ends(one) - ends(other)))(
  "$id gives no 500 for a NUL or half a surrogate pair",
  async (route) => {
    const inPath = route.path.match(/(?<=\{)\w+/g) ?? [];
    const full = inputOf(route, true);
    const least = () => ({ ...Object.fromEntries(inPath.map((name) => [name, full[name]])), ...inputOf(route, false) });
    const isFree = (path) => path[0] !== route.body && /^text-/.test(path.reduce((value, key) => value[key], full));
    const cases = [
      ...inPath.slice(-1).map((name) => [[name], NUL]),
      ...textPaths(full)
        .filter(isFree)
        .flatMap((path) =>
          (route.method === "GET" || inPath.includes(path[0]) ? [HALF] : [HALF, PAIRS]).map((text) => [path, text]),
        ),
    ];
    for (const [path, text] of cases) {
      const fresh = inPath.includes("findingId") && { findingId: await world.file() };
      const reply = await send(route, withText({ ...least(), ...fresh, [path[0]]: full[path[0]] }, path, text));
      await reply.body?.cancel();
      expect(reply.status, `${path.join(".")} = ${JSON.stringify(text)}`).toBeLessThan(500);
      if (reply.ok) world.succeeded.add(route.id);
    }
  },
);

test("that walk got past the checks and into the database", () => {
  expect([...world.succeeded]).toEqual(
    expect.arrayContaining([
      "createHeist",
      "addFeature",
      "fileFinding",
      "tolerateFinding",
      "importScan",
      "listFindings",
    ]),
  );
});

test("half a pair is stored as U+FFFD, and a NUL in a file does not stop its import", async () => {
  const { project, engineer, tokens } = await makeBoardScene();
  const P = `/projects/${project}`;
  await rest(engineer, "POST", `${P}/notes`, { title: HALF, text: HALF, [HALF]: HALF });
  expect((await (await rest(engineer, "GET", `${P}/notes`)).json()).notes).toMatchObject([{ title: "a\ufffdb\ufffd" }]);

  const log = sarif([{ rule: "r", message: "m", path: "p", code: "s", suppressions: [{ justification: "j" }] }]);
  for (const path of textPaths(log)) {
    const file = Buffer.from(JSON.stringify(withText(log, path, NUL + HALF)));
    const { status } = await rest(tokens.ci, "POST", `${P}/features/export/scans?source=${path.join()}`, file);
    expect(status, path.join(".")).toBe(201);
  }
});

test("nor does a header or a sign-in give a 500", async () => {
  // HTTP has no NUL in a header, so it can only arrive encoded.
  const odd = "a%00\xed\xa0\xbd";
  for (const name of ["authorization", "cookie", "origin", "accept-language", "idempotency-key", "x-forwarded-host"]) {
    const value = { authorization: `Bearer ${odd}`, cookie: `authjs.session-token=${odd}` }[name] ?? odd;
    const { status } = await rest(world.caller, "POST", "/projects", { name: "" }, { [name]: value });
    expect(status, name).toBeLessThan(500);
  }

  const csrf = await requestAs(null, { path: "/api/auth/csrf" }, handleSignIn);
  const { csrfToken } = await csrf.json();
  const cookie = csrf.headers
    .getSetCookie()
    .map((line) => line.replace(/;.*/, ""))
    .join("; ");
  const signIn = (fields) => {
    const body = { csrfToken, email: world.caller.email, password: "wrong", ...fields };
    const headers = { cookie, "content-type": "application/json" };
    return requestAs(null, { method: "POST", path: "/api/auth/callback/credentials", body, headers }, handleSignIn);
  };
  for (const name of ["email", "password", "callbackUrl"]) {
    const reply = await signIn({ [name]: `/${NUL}${HALF}` });
    expect([reply.status, reply.headers.get("location")]).toEqual([302, expect.stringContaining("wrong-credentials")]);
  }
  expect((await signIn({ password: "x".repeat(70_000) })).status).toBe(413);
});
