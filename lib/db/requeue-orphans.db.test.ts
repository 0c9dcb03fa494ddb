import { expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { asAgent } from "@/lib/operations/acceptance/locked-run";
import { beginStep } from "@/lib/operations/acceptance/record-step";
import { beginAttempt } from "@/lib/operations/runs/begin-attempt";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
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

async function sweepWithJobs(modes = {}) {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  const id = await s.sweep(modes);
  /** Gives the ids of the jobs that were live. */
  async function endJobs() {
    const jobs = await db().$queryRaw<{ id: string }[]>`
      UPDATE pgboss.job SET state = 'completed' WHERE data->>'acceptanceId' = ${id} AND state <= 'active' RETURNING id::text`;
    return jobs.map((job) => job.id);
  }
  return { ...s, id, endJobs };
}

test("a step that was begun by a process that had lost its job, and then died, ends as interrupted", async () => {
  const { id, endJobs, work } = await sweepWithJobs();
  expect(await requeueOrphans()).toEqual([]);
  const [lost] = await endJobs();
  await asAgent(id, (context, run) => beginStep(context, run, "environment", lost));
  expect((await work(id, crypto.randomUUID())).verdict).toBeNull();

  expect((await Promise.all([requeueOrphans(), requeueOrphans()])).flat()).toEqual([id]);
  const [job] = await endJobs();
  const run = await work(id, job);
  expect([run.verdict, run.steps[0].result]).toEqual(["incomplete", { cause: { code: "interrupted" } }]);
  expect(await requeueOrphans()).toEqual([]);
});

test("an acceptance run left between two steps, or before its verdict, is queued again, but not one that waits", async () => {
  const { id, endJobs, work, read, handIn } = await sweepWithJobs({ environment: "attested", suites: "attested" });
  for (let run = await work(id); !run.verdict; run = await work(id)) {
    await endJobs();
    expect(await requeueOrphans()).toEqual([]);
    unwrap(await handIn(id));
    await endJobs();
    expect(await requeueOrphans()).toEqual((await read(id)).awaited ? [] : [id]);
  }
  expect((await read(id)).verdict).toBe("passed");
  expect(await endJobs()).toHaveLength(1);
});
