import { beforeAll, expect, test, vi } from "vitest";
import { countByGate, firstOfEachGate, pageOfIds } from "@/lib/db/board-queries";
import { db } from "@/lib/db/client";
import { SerialClient } from "@/lib/db/serial-client";
import { unwrap } from "@/lib/domain/refusal";
import { readBoard } from "@/lib/operations/board/read-board";
import { viewBoard } from "@/lib/operations/board/view-board";
import { viewGates } from "@/lib/operations/gates/view-gates";
import { readConversation } from "@/lib/operations/heists/read-conversation";
import { viewHeistHeader } from "@/lib/operations/heists/view-heist-header";
import { listWaiting } from "@/lib/operations/home/list-waiting";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { listExpiring } from "@/lib/operations/register/list-expiring";
import { viewRegister } from "@/lib/operations/register/view-register";
import { SHARE, seedBuiltHeist } from "./built-heist";
import { seedGrilledHeist } from "./grilled-heist";
import { makeTeam, type Team } from "./team";

/** `times` as many heists, features in one heist, findings, tolerances and messages. */
async function seed(project, times) {
  const team = await makeTeam(project);
  await seedBuiltHeist(team, { slug: "matrix", firstFeature: 0, shares: times, closed: false });
  for (let number = 1; number <= times; number++) {
    await seedBuiltHeist(team, { slug: `old-${number}`, firstFeature: 30 * number, shares: 1, closed: number === 1 });
  }
  await seedGrilledHeist(team, "talk", 4 * times);
  return team;
}

let small: Team;
let larger: Team;
beforeAll(async () => {
  small = await seed("small", 1);
  larger = await seed("larger", 2);
}, 300_000);

test("a seeded project has its size, and a ledger that verifies", async () => {
  const { owner, project, projectId } = larger;
  const { intact, entries } = unwrap(await verifyLedger(owner, { project }));
  expect(intact).toBe(true);
  expect(entries).toBeGreaterThanOrEqual(4 * SHARE.entries);
  const where = { where: { projectId } };
  const counts = [db().feature.count(where), db().finding.count(where), db().toleranceDecision.count(where)];
  expect(await Promise.all(counts)).toEqual([4 * SHARE.features, 4 * SHARE.findings, 4 * SHARE.tolerances]);
});

test("the board's first screen holds each gate's first findings, those that block before the tolerated", async () => {
  const selection = { projectId: larger.projectId, now: new Date() };
  const counts = await countByGate(db(), selection);
  const pages = await Promise.all(
    counts.map(async ({ gate }) => {
      const idsOf = (filter = {}) => pageOfIds(db(), { ...selection, ...filter, gate }, 1, 1000);
      const first = [...(await idsOf({ status: "blocking" })), ...(await idsOf({ status: "tolerated" }))].slice(0, 5);
      return (await idsOf()).filter((id) => first.includes(id));
    }),
  );
  expect(counts).toHaveLength(18);
  expect(await firstOfEachGate(db(), selection, counts, 5)).toEqual(pages.flat());
});

test("a limit cuts Home's list short, and changes none of its lines", async () => {
  for (const person of [larger.owner, larger.checker, larger.writer]) {
    const all = unwrap(await listWaiting(person, {}));
    expect(all.more).toBe(false);
    expect(unwrap(await listWaiting(person, { limit: 1 }))).toEqual({ waiting: all.waiting.slice(0, 1), more: true });
  }
});

test.each([
  ["the conversation", readConversation, { heist: "talk", language: "en" }],
  ["a heist's header", viewHeistHeader, { heist: "talk" }],
  ["a heist's counts", readBoard, { heist: "matrix" }],
  ["the board", viewBoard, {}],
  ["a filtered board", viewBoard, { severity: "critical" }],
  ["the gates", viewGates, { heist: "matrix" }],
  ["the register", viewRegister, {}],
  ["Home's list", listWaiting, { limit: 1 }],
  ["Home's expiries", listExpiring, {}],
])("%s takes as many queries on more data", async (_, operation, input) => {
  async function queriesFor({ owner, project }) {
    unwrap(await operation(owner, { project, ...input }));
    const sent = vi.spyOn(SerialClient.prototype, "query");
    unwrap(await operation(owner, { project, ...input }));
    const { length } = sent.mock.calls;
    sent.mockRestore();
    return length;
  }
  const few = await queriesFor(small);
  expect(few).toBeGreaterThan(3);
  expect(await queriesFor(larger)).toBe(few);
});
