import { expect, onTestFinished, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { startWorker } from "../worker";

test("a worker takes each queued run to its verdict, and the ledger vouches for the records", async () => {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  const [sweep, gate] = [await s.sweep(), await s.start("sum")];
  onTestFinished((await startWorker()).stop);
  for (let step = 0; step < 3; step++) unwrap(await s.handIn(gate));

  const verdicts = async () => [(await s.read(sweep)).verdict, (await s.read(gate)).verdict];
  await expect.poll(verdicts, { timeout: 50_000, interval: 250 }).toEqual(["lacked-environment", "passed"]);
  expect(unwrap(await verifyLedger(s.viewer, { project: s.project })).intact).toBe(true);
});
