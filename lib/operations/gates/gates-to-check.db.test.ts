import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeGateScene } from "@/test/gate-scene";
import { amendFinding } from "../findings/amend-finding";
import { claimFix } from "../findings/claim-fix";
import { judgeFinding } from "../findings/judge-finding";
import { createHeist } from "../heists/create-heist";
import { listWaiting } from "../home/list-waiting";
import { gatesToCheck } from "./gates-to-check";

test("a short list finds submitted work behind older heists that have none", async () => {
  const g = await makeGateScene();
  for (let number = 1; number <= 8; number++) {
    unwrap(await createHeist(g.owner, { project: g.project, slug: `h${number}`, objective: "Ship it", adopt: true }));
  }
  for (const heist of ["h5", "h8"]) {
    await g.add(`in-${heist}`, { heist });
    await g.passThrough(2, `in-${heist}`);
    unwrap(await g.submit(3, { feature: `in-${heist}` }));
  }
  async function listed(limit) {
    const { waiting, more } = unwrap(await listWaiting(g.colleague, { limit }));
    return { lines: waiting.map(({ slug, waits }) => [slug, waits]), more };
  }
  const waits = [{ kind: "gate", count: 1 }];
  expect(await listed(1)).toEqual({ lines: [["h5", waits]], more: true });
  expect(await listed(2)).toEqual({
    lines: [
      ["h5", waits],
      ["h8", waits],
    ],
    more: false,
  });
});

test("the short cut over a whole project counts what deriving every gate does", async () => {
  const g = await makeGateScene();
  const heistIds = (await db().heist.findMany({ where: { projectId: g.projectId } })).map(({ id }) => id);
  async function waiting() {
    const counts = [];
    for (const { userId } of [g.colleague, g.engineer]) {
      const person = await db().user.findUniqueOrThrow({ where: { id: userId } });
      const all = await gatesToCheck(db(), person, new Date());
      expect(all).toEqual(await gatesToCheck(db(), person, new Date(), heistIds));
      counts.push(all[0]?._count ?? 0);
    }
    return counts;
  }
  await g.passThrough(7);
  expect(await waiting()).toEqual([0, 0]);
  unwrap(await g.submit(8));
  expect(await waiting()).toEqual([1, 0]);
  await g.passThrough(8);
  expect(await waiting(), "gate 9 needs no submission").toEqual([1, 0]);
  await g.passThrough(9);
  expect(await waiting()).toEqual([0, 0]);

  const findingId = await g.file({ gate: 9 });
  unwrap(await claimFix(g.engineer, { findingId }));
  unwrap(await judgeFinding(g.colleague, { findingId, status: "resolved", reason: "Tried it again." }));
  expect(await waiting(), "a fix voids the pass").toEqual([1, 0]);
});

test("finished work waits in the heist that reopened it, though the finding has moved on", async () => {
  const g = await makeGateScene();
  await g.passThrough(18);
  const heistId = await g.adopt("next");
  const findingId = await g.file({ heist: "next", gate: 6 });
  unwrap(await claimFix(g.engineer, { findingId }));
  unwrap(
    await amendFinding(g.colleague, { findingId, returnTo: { feature: "photos", gate: 6 }, reason: "It is there." }),
  );
  unwrap(await g.submit(6));
  const person = await db().user.findUniqueOrThrow({ where: { id: g.colleague.userId } });
  expect(await gatesToCheck(db(), person, new Date(), [heistId])).toEqual([{ heistId, _count: 1 }]);
});
