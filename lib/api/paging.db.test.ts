import { beforeAll, describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { SEVERITIES } from "@/lib/domain/severity";
import { SEKISHO } from "@/lib/domain/signature";
import { cancelAcceptance } from "@/lib/operations/acceptance/cancel-acceptance";
import { startSweep } from "@/lib/operations/acceptance/start-acceptance";
import { addFeature } from "@/lib/operations/features/add-feature";
import { amendFinding } from "@/lib/operations/findings/amend-finding";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { fileNote } from "@/lib/operations/notes/file-note";
import { cancelRun, retryRun } from "@/lib/operations/runs/steer-run";
import { importBaseline, importScan } from "@/lib/operations/scans/import-scan";
import { tolerateFinding } from "@/lib/operations/tolerance/tolerate-finding";
import { type BoardScene, makeBoardScene } from "@/test/board-scene";
import { rest } from "@/test/rest";
import { sarif } from "@/test/sarif";
import { makePerson } from "@/test/scene";
import { findRoute } from "./find-route";
import { jsonSchemaOf } from "./openapi/json-schema";
import { replyOf } from "./openapi/replies";
import { ErrorReply } from "./openapi/reply-parts";

vi.mock("next/headers", () => import("@/test/request-scope"));

let s: BoardScene;
let added = 0;
const upload = () => ({
  project: s.project,
  source: "lint",
  report: Buffer.from(JSON.stringify(sarif([{ rule: "a" }]))),
});

beforeAll(async () => {
  s = await makeBoardScene();
  unwrap(await importBaseline(s.auditor, upload()));
  unwrap(await createHeist(s.owner, { project: s.project, slug: "idea", objective: "Lend tools" }));
});

const fileOne = (n) => s.file({ severity: SEVERITIES[n % 3], feature: n % 2 ? "export" : "photos", gate: 7 + (n % 3) });
const note = async () => unwrap(await fileNote(s.owner, { project: s.project, title: "Seen", text: "Once." }));

/** Each list's path within the project, the field that holds its rows, and how to add one. */
const LISTS = [
  ["findings", "findings", fileOne],
  ["findings?order=board", "findings", fileOne],
  ["notes", "notes", note],
  ["ledger", "entries", note],
  ["heists", "heists", (n) => s.adopt(`heist-${n}`)],
  ["scans", "scans", async () => unwrap(await importScan(s.auditor, { ...upload(), feature: "photos" }))],
  ["/accounts", "accounts", () => makePerson("Someone")],
  [
    "features",
    "features",
    async (n) => unwrap(await addFeature(s.owner, { project: s.project, heist: s.heist, slug: `f${n}`, title: "F" })),
  ],
  [
    "register",
    "tolerances",
    async () => unwrap(await tolerateFinding(s.auditor, { findingId: await s.file(), reason: "Staff only." })),
  ],
  [
    "heists/idea/runs",
    "runs",
    async () => {
      const { runs } = unwrap(await readHeist(s.owner, { project: s.project, heist: "idea" }));
      const runId = runs.find(({ status }) => status === "queued").id;
      unwrap(await cancelRun(s.owner, { runId }));
      unwrap(await retryRun(s.owner, { runId }));
    },
  ],
  [
    "heists/launch/acceptance",
    "runs",
    async () => {
      const { id } = unwrap(await startSweep(s.owner, { project: s.project, heist: s.heist }));
      await cancelAcceptance(s.owner, { acceptanceId: id });
    },
  ],
  [
    "features/export/audits",
    "audits",
    async (number) => {
      const { id: featureId } = await db().feature.findFirstOrThrow({
        where: { projectId: s.projectId, slug: "export" },
      });
      const [skill, scope] = [{ name: "audit" }, { files: [], limits: [] }];
      await db().audit.create({ data: { featureId, number, skill, scope, openedBy: SEKISHO, openedAt: new Date() } });
    },
  ],
];

async function get(list, query) {
  const [path, own] = list.split("?");
  const address = path.startsWith("/") ? path : `/projects/${s.project}/${path}`;
  const reply = await rest(s.admin, "GET", `${address}?${new URLSearchParams(query)}&${own ?? ""}`);
  const body = await reply.json();
  const { operation } = findRoute("GET", address.split("/").slice(1)).route;
  // What is sent fits what the OpenAPI document promises.
  z.fromJSONSchema(jsonSchemaOf(reply.ok ? replyOf(operation) : ErrorReply)).parse(body);
  return { status: reply.status, ...body };
}
const nameOf = (row) => row.id ?? row.slug ?? row.sequence ?? row.number;

describe.each(LISTS)("%s", (path, field, add) => {
  test("is read once and in order, while rows are added, also among rows of one moment", async () => {
    vi.setSystemTime(Date.now());
    for (let n = 0; n < 3; n++) await add(++added);
    vi.useRealTimers();
    for (let n = 0; n < 4; n++) await add(++added);
    const whole = await get(path, { limit: 500 });
    const before = whole[field].map(nameOf);
    expect([before.length >= 7, whole.nextCursor]).toEqual([true, null]);
    expect((await get(path, { limit: before.length })).nextCursor).toBeNull();

    let page = await get(path, { limit: 2 });
    const seen = page[field].map(nameOf);
    for (let turn = 0; page.nextCursor; turn++) {
      expect(page[field]).toHaveLength(2);
      if (turn < 3) await add(++added);
      page = await get(path, { limit: 2, cursor: page.nextCursor });
      seen.push(...page[field].map(nameOf));
    }
    expect(seen.filter((name) => before.includes(name))).toEqual(before);
    expect(new Set(seen).size).toBe(seen.length);
  });

  test("refuses a cursor that is made up, changed or another list's, and a limit out of range", async () => {
    const { nextCursor } = await get(path, { limit: 1 });
    const others = (await get(path === "ledger" ? "/accounts" : "ledger", { limit: 1 })).nextCursor;
    for (const cursor of ["2", "..", nextCursor.slice(0, -1), `A${nextCursor.slice(1)}`, others]) {
      expect(await get(path, { cursor })).toMatchObject({
        status: 422,
        error: { code: "not-a-cursor", field: "cursor" },
      });
    }
    for (const limit of [0, 501, "many"]) {
      expect(await get(path, { limit })).toMatchObject({ status: 422, error: { field: "limit" } });
    }
  });
});

test("a filter holds on every page, and page numbers still work", async () => {
  for (let n = 0; n < 3; n++) await s.file({ gate: 12 });
  const first = await get("findings", { gate: 12, limit: 2 });
  const second = await get("findings", { gate: 12, limit: 2, cursor: first.nextCursor });
  expect(second).toMatchObject({ count: 3, findings: [{ returnTo: { gate: 12 } }], nextCursor: null });
  expect((await get("findings", { gate: 12, limit: 2, page: 2 })).findings).toEqual(second.findings);
});

test("findings whose gate or severity changes between two pages are each read once", async () => {
  const ids = [];
  for (const gate of [9, 7, 8, 6]) ids.push(await s.file({ title: "Restless", gate, severity: "medium" }));
  const names = ({ findings }) => findings.map(nameOf);
  expect(names(await get("findings", { q: "Restless", order: "board" }))).toEqual([ids[3], ids[1], ids[2], ids[0]]);

  const first = await get("findings", { q: "Restless", limit: 2 });
  const move = (findingId, gate, severity) =>
    amendFinding(s.auditor, { findingId, severity, returnTo: { feature: "export", gate }, reason: "Looked again." });
  unwrap(await move(ids[1], 15, "medium"));
  unwrap(await move(ids[2], 3, "high"));
  const second = await get("findings", { q: "Restless", limit: 2, cursor: first.nextCursor });
  expect([...names(first), ...names(second), second.nextCursor]).toEqual([...ids, null]);
});
