import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { makeGateScene } from "@/test/gate-scene";
import { createHeist } from "../heists/create-heist";
import { listWaiting } from "../home/list-waiting";

test("a short list finds submitted work behind many older heists that have none", async () => {
  const g = await makeGateScene();
  for (let number = 1; number <= 42; number++) {
    unwrap(await createHeist(g.owner, { project: g.project, slug: `h${number}`, objective: "Ship it", adopt: true }));
  }
  for (const heist of ["h21", "h42"]) {
    await g.add(`in-${heist}`, { heist });
    await g.passThrough(2, `in-${heist}`);
    unwrap(await g.submit(3, { feature: `in-${heist}` }));
  }
  async function listed(limit) {
    const { waiting, more } = unwrap(await listWaiting(g.colleague, { limit }));
    return { lines: waiting.map(({ slug, waits }) => [slug, waits]), more };
  }
  const waits = [{ kind: "gate", count: 1 }];
  expect(await listed(1)).toEqual({ lines: [["h21", waits]], more: true });
  expect(await listed(2)).toEqual({
    lines: [
      ["h21", waits],
      ["h42", waits],
    ],
    more: false,
  });
});
