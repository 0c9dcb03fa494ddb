import { expect, onTestFinished, test } from "vitest";
import { db } from "@/lib/db/client";
import { requeueOrphans } from "@/lib/db/requeue-orphans";
import { unwrap } from "@/lib/domain/refusal";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { startWorker } from "../worker";
import { tryAcceptance } from "./work-acceptance";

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

/** Makes the database refuse some writes for the rest of the test. */
async function breakWrites(table: string, event: string, when: string) {
  await db().$executeRawUnsafe(
    `CREATE TRIGGER "broken" BEFORE ${event} ON "${table}" FOR EACH ROW WHEN (${when}) EXECUTE FUNCTION refuse_change('broken')`,
  );
  onTestFinished(async () => void (await db().$executeRawUnsafe(`DROP TRIGGER "broken" ON "${table}"`)));
}

test.each([
  ["no step can begin", "AcceptanceStep", "INSERT", `NEW."status" = 'running'`, "incomplete"],
  ["the run cannot be concluded", "AcceptanceRun", "UPDATE", `NEW."cutShort" IS NULL`, "lacked-environment"],
])("a job that always breaks off is given up, where %s", async (_, table, event, when, verdict) => {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  const id = await s.sweep();
  await breakWrites(table, event, when);
  onTestFinished((await startWorker()).stop);

  await expect.poll(async () => (await s.read(id)).verdict, { timeout: 50_000, interval: 250 }).toBe(verdict);
  expect(await s.read(id)).toMatchObject({ cutShort: "broke-off" });
  const { result } = await db().acceptanceStep.findFirstOrThrow({ where: { runId: id } });
  expect(result.cause).toEqual(verdict === "incomplete" ? { code: "internal" } : undefined);
  expect(await requeueOrphans()).toEqual([]);
  expect(unwrap(await verifyLedger(s.viewer, { project: s.project })).intact).toBe(true);
});

test("tries that were lost to an outage or a dead worker do not count towards giving up", async () => {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  const id = await s.sweep();
  const [job] = await db().$queryRaw`
    UPDATE pgboss.job SET retry_count = 9 WHERE data ->> 'acceptanceId' = ${id} RETURNING id::text, retry_count AS "retryCount"`;
  await breakWrites("AcceptanceStep", "INSERT", `NEW."status" = 'running'`);

  for (let fault = 1; fault < 5; fault++) await expect(tryAcceptance(id, job)).rejects.toThrow();
  expect((await s.read(id)).verdict).toBeNull();
  await tryAcceptance(id, job);
  expect(await s.read(id)).toMatchObject({ cutShort: "broke-off" });
});
