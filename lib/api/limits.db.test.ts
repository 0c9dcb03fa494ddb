import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { sha256 } from "@/lib/domain/sha256";
import { startModelHeist } from "@/test/model-heist";
import { rest } from "@/test/rest";
import { makeScene } from "@/test/scene";

vi.mock("next/headers", () => import("@/test/request-scope"));
afterEach(() => {
  vi.useRealTimers();
  vi.stubEnv("SEKISHO_MODEL_STARTS_PER_MINUTE", undefined);
});

const MINUTE = 60_000;

test("a token is stored hashed, shows its last use, and stops at its expiry", async () => {
  const { project, engineer } = await makeScene();
  const P = `/projects/${project}`;
  const create = (expiresAt) => rest(engineer, "POST", `${P}/tokens`, { name: "Nightly", scope: "read", expiresAt });
  const codeOf = async (reply) => (await (await reply).json()).error?.code;
  expect(await codeOf(create("2001-01-01T00:00:00Z"))).toBe("not-in-future");
  expect(await codeOf(create("tomorrow"))).toBe("not-a-moment");

  const start = Date.now();
  const at = (minutes) => new Date(start + minutes * MINUTE).toISOString();
  const { id, token } = await (await create(at(10))).json();
  const row = await db().token.findUniqueOrThrow({ where: { id } });
  expect([row.tokenHash, JSON.stringify(row).includes(token)]).toEqual([sha256(token), false]);
  const listed = async () => (await (await rest(engineer, "GET", `${P}/tokens`)).json()).tokens.at(-1);
  expect(await listed()).toMatchObject({ id, lastUsedAt: null, expiresAt: at(10), expired: false });

  for (const [minutes, lastUse, code] of [
    [1, 1],
    [1.5, 1],
    [9, 9],
    [10, 9, "token-expired"],
  ]) {
    vi.setSystemTime(at(minutes));
    expect(await codeOf(rest({ token }, "GET", P))).toBe(code);
    expect(await listed()).toMatchObject({ lastUsedAt: at(lastUse), expired: Boolean(code) });
  }
});

const startHeists = (caller, project, count) =>
  Promise.all(
    Array.from({ length: count }, () =>
      rest(caller, "POST", `/projects/${project}/heists`, { slug: crypto.randomUUID(), objective: "Lend tools" }),
    ),
  );
const statuses = (replies) => replies.map(({ status }) => status).sort();

test("one person's model calls are limited, and a refused one leaves nothing behind", async () => {
  const { project, projectId, admin, addPerson } = await startModelHeist("anthropic");
  vi.stubEnv("SEKISHO_MODEL_STARTS_PER_MINUTE", "3");
  vi.setSystemTime(Date.now());
  const before = await db().heist.count({ where: { projectId } });
  const replies = await startHeists(admin, project, 5);
  expect(statuses(replies)).toEqual([201, 201, 201, 429, 429]);
  expect(await db().heist.count({ where: { projectId } })).toBe(before + 3);
  const refused = replies.find(({ status }) => status === 429);
  expect(refused.headers.get("retry-after")).toBe("60");
  expect((await refused.json()).error.message).toContain("again in 60 seconds");
  expect((await rest(admin, "POST", "/models/environment/test")).status).toBe(429);

  expect(statuses(await startHeists(await addPerson(["owner"]), project, 1))).toEqual([201]);
  vi.setSystemTime(Date.now() + MINUTE);
  expect(statuses(await startHeists(admin, project, 1))).toEqual([201]);
});

test("runs that call no model are not limited", async () => {
  const { project, admin } = await makeScene();
  vi.stubEnv("SEKISHO_MODEL_STARTS_PER_MINUTE", "1");
  expect(statuses(await startHeists(admin, project, 3))).toEqual([201, 201, 201]);
});
