import { expect, test } from "vitest";
import { beginAttempt } from "@/lib/operations/runs/begin-attempt";
import { startHeist } from "@/test/grilling";
import { db } from "./client";
import { requeueOrphans } from "./requeue-orphans";

test("a run whose job has ended under it is queued again, once, unless it is meant to wait", async () => {
  const g = await startHeist();
  await g.reply();
  const { id } = await g.liveRun();
  await beginAttempt(id, { seat: "model", model: "test:script" });
  expect(await requeueOrphans()).toEqual([]);

  const endJobs = () => db().$executeRaw`UPDATE pgboss.job SET state = 'completed' WHERE data->>'runId' = ${id}`;
  await endJobs();
  expect((await Promise.all([requeueOrphans(), requeueOrphans()])).flat()).toEqual([id]);

  await endJobs();
  for (const data of [{ seat: "agent" }, { seat: "model", status: "queued", pausedAt: new Date() }]) {
    await db().agentRun.update({ where: { id }, data });
    expect(await requeueOrphans()).toEqual([]);
  }
});
