import { setTimeout as sleep } from "node:timers/promises";
import type { Bench } from "../harness/bench";
import { memoryOf, type Server, startServer } from "../harness/server";
import { percentile, timed } from "../harness/timing";
import { visitor } from "../harness/visitor";
import { timeCopy } from "./copy-floor";
import { makeReport } from "./report";
import { makeTarget, timeImport } from "./target";

const [SMALL, USUAL, LARGE] = [10_000, 25_000, 100_000];
const ROUNDS = 3;
const MOST_SAMPLES = 10_000;

const median = (samples: number[]) => percentile(samples, 50);

async function importNew(server: Server, size: number) {
  const [target, report] = [await makeTarget(), makeReport(size)];
  return { target, report, run: () => timeImport(server, target, report, { created: size }) };
}

async function warmServer(bench: Bench, databaseUrl: string) {
  const server = await startServer(bench, databaseUrl);
  await (await importNew(server, 200)).run();
  return server;
}

/** What `sample` gives, again and again, for as long as the work lasts. */
async function during(work: Promise<unknown>, sample: () => number | Promise<number>): Promise<number[]> {
  const samples: number[] = [];
  const ended = work.then(() => true);
  while (samples.length < MOST_SAMPLES && !(await Promise.race([ended, sleep(50)]))) samples.push(await sample());
  await ended;
  return samples;
}

/** How far one import raises a new server's memory at the peak, in MB. */
async function memoryFor(bench: Bench, databaseUrl: string, size: number) {
  const server = await warmServer(bench, databaseUrl);
  const { run } = await importNew(server, size);
  const before = memoryOf(server);
  const peak = Math.max(...(await during(run(), () => memoryOf(server))), memoryOf(server));
  await server.stop();
  return peak - before;
}

/** A colleague keeps loading the board of the very project that the largest import is writing to. */
async function pagesMeanwhile(server: Server) {
  const { target, run } = await importNew(server, LARGE);
  await target.file({ title: "Seen meanwhile" });
  const colleague = await visitor(server, target.engineer.id);
  const load = () => timed(() => colleague.page(`/p/${target.project}/board`, "#export"));
  const quiet: number[] = [];
  for (let round = 0; round < 60; round++) quiet.push(await load());
  const busy = await during(run(), load);
  return {
    pageBeforeImportMs: percentile(quiet.slice(20), 95),
    pageDuringImportMs: percentile(busy, 95),
    slowestPageDuringImportMs: Math.max(...busy),
  };
}

export async function imports(bench: Bench) {
  const databaseUrl = await bench.database();
  const server = await warmServer(bench, databaseUrl);
  const rounds: Record<"floor" | "first" | "again" | "small" | "large", number>[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { target, report, run } = await importNew(server, USUAL);
    rounds.push({
      floor: await timeCopy(databaseUrl, report, USUAL, await makeTarget()),
      first: await run(),
      again: await timeImport(server, target, report, { created: 0, unchanged: USUAL }),
      small: await (await importNew(server, SMALL)).run(),
      large: await (await importNew(server, LARGE)).run(),
    });
  }
  const meanwhile = await pagesMeanwhile(server);
  await server.stop();

  const [smallMb, largeMb] = [await memoryFor(bench, databaseUrl, SMALL), await memoryFor(bench, databaseUrl, LARGE)];
  const importTimeGrowth = median(rounds.map(({ large, small }) => large / small));
  const importMemoryGrowth = largeMb / Math.max(smallMb, 1);
  return {
    import: median(rounds.map(({ first, floor }) => first / floor)),
    reimport: median(rounds.map(({ again, first }) => again / first)),
    importGrowth: Math.max(importTimeGrowth, importMemoryGrowth),
    importTimeGrowth,
    importMemoryGrowth,
    importSeconds: median(rounds.map(({ first }) => first)) / 1000,
    reimportSeconds: median(rounds.map(({ again }) => again)) / 1000,
    largestImportSeconds: median(rounds.map(({ large }) => large)) / 1000,
    largestImportMb: largeMb,
    ...meanwhile,
  };
}
