import { validate } from "@readme/openapi-parser";
import { expect, test } from "vitest";
import { findRoute, ROUTES } from "../find-route";
import { handleRequest } from "../handle-request";

/** The operations that have no route, and why. */
const NO_ROUTE = {
  viewHeistHeader: "A part of what readHeist and listMembers give, for the top of a page",
  allowLinking: "is one step of a browser's trip to the sign-on provider",
  findSampleProject: "tells Home whether to offer the sample, which has no route",
  beginSampleProject: "is the first step of the sample, and alone leaves an empty project",
  viewBoard: "gathers for a page what readBoard, listFindings, listNotes and readFinding give",
  viewRegister: "adds a page's buttons to readRegister",
};

const reply = await handleRequest(new Request("http://localhost/api/v1/openapi.json"), ["openapi.json"]);
const document = await reply.json();
const entries = Object.values(document.paths).flatMap(Object.values);
const entry = (id) => entries.find(({ operationId }) => operationId === id);
const bodyOf = (id) => entry(id).requestBody.content["application/json"].schema;

test("every operation has a route, or a reason", () => {
  const modules = import.meta.glob(["../../operations/**/*.ts", "!../../operations/**/*.test.ts"], { eager: true });
  const routed = new Set(ROUTES.map(({ operation }) => operation.admits));
  const unrouted = Object.values(modules)
    .flatMap(Object.entries)
    .filter(([, value]) => value?.admits && !routed.has(value.admits));
  expect(unrouted.map(([name]) => name).sort()).toEqual(Object.keys(NO_ROUTE).sort());
});

test("no route hides another, and each name in a path is a field of its operation", () => {
  for (const route of ROUTES) {
    expect(findRoute(route.method, route.path.split("/").slice(1)).route.id).toBe(route.id);
    const { shape } = route.operation.input.in ?? route.operation.input;
    expect(Object.keys(shape), route.id).toEqual(expect.arrayContaining(route.path.match(/(?<=\{)\w+/g) ?? []));
  }
});

test("anyone gets the document, which is valid OpenAPI 3.1 and has every route under its own id", async () => {
  expect([reply.status, document.openapi]).toEqual([200, "3.1.0"]);
  expect(await validate(structuredClone(document))).toMatchObject({ valid: true, warnings: [] });
  expect(new Set(entries.map(({ operationId }) => operationId)).size).toBe(ROUTES.length);
});

test("every parameter and every field of a body has a type", () => {
  const untyped = entries.flatMap(({ operationId, parameters, requestBody }) =>
    [
      ...parameters.filter(({ name }) => name).map(({ name, schema }) => [name, schema]),
      ...Object.entries(requestBody?.content["application/json"]?.schema.properties ?? {}),
    ].flatMap(([name, schema]) => (/"type"/.test(JSON.stringify(schema)) ? [] : `${operationId} ${name}`)),
  );
  // That field is there only to be refused, whatever it holds.
  expect(untyped).toEqual(["askDon questions"]);
});

test("it says where each field goes, what is required and the limits", () => {
  expect(bodyOf("fileFinding")).toMatchObject({
    required: ["title", "returnTo", "severity", "evidence"],
    properties: {
      title: { type: "string", maxLength: 300 },
      evidence: { maxLength: 20_000 },
      returnTo: { required: ["feature", "gate"], properties: { gate: { type: "integer", maximum: 18 } } },
    },
  });
  expect(bodyOf("submitGates").properties).not.toHaveProperty("gate");
  expect(bodyOf("giveVerdict").properties.returnTo.anyOf[0].required).toEqual(["gate"]);
  expect(entry("importScan").parameters.slice(0, 3)).toMatchObject([
    { name: "project", in: "path" },
    { name: "feature", in: "path" },
    { name: "source", in: "query", required: true },
  ]);
  expect(Object.keys(entry("importScan").requestBody.content)).toEqual(["application/octet-stream"]);
  expect(entry("tableHeist").parameters.at(-1).$ref).toMatch(/IdempotencyKey$/);
});

test("it says who may call, and what a download and the stream send", () => {
  expect(entry("submitGates")).toMatchObject({ "x-roles": ["owner", "engineer"], "x-token-scopes": ["implement"] });
  expect(entry("tolerateFinding")).toMatchObject({ security: [{ session: [] }], "x-token-scopes": [] });
  for (const id of ["listAccounts", "addWebhook"]) expect(entry(id)).toMatchObject({ "x-admin": true });
  const types = ["exportRegisterCsv", "streamEvents"].map((id) => Object.keys(entry(id).responses[200].content));
  expect(types).toEqual([["text/csv"], ["text/event-stream"]]);
});

test("every list that takes a cursor describes its reply", () => {
  const paged = entries.filter(({ parameters }) => parameters.some(({ name }) => name === "cursor"));
  expect(paged.length).toBeGreaterThan(10);
  for (const { operationId, responses } of paged) {
    expect(responses[200].content["application/json"].schema.required, operationId).toContain("nextCursor");
  }
});
