import { expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { startHeist } from "@/test/grilling";
import { keepHeld } from "./run-held";

test("a held job has a heartbeat while its action is still replying, and is then run once", async () => {
  const g = await startHeist();
  const { id: questionId, options } = await g.question();
  const held = [];
  unwrap(await answerQuestion(g.don, { questionId, optionId: options[0].id }, { onHeld: (run) => held.push(run) }));
  const [{ runId, job }] = held;
  const lastBeat = async () =>
    (await db().$queryRaw`SELECT heartbeat_on::text AS at FROM pgboss.job WHERE id = ${job.id}::uuid`)[0].at;
  const first = await lastBeat();

  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const run = keepHeld(held[0]);
  vi.advanceTimersByTime(4000);
  await expect.poll(lastBeat, { timeout: 30_000 }).not.toBe(first);

  await run();
  expect(await db().runAttempt.findMany({ where: { runId } })).toMatchObject([{ outcome: "accepted" }]);
});
