import { say } from "@/bin/system/launch-error.mjs";
import { db } from "@/lib/db/client";
import { POOL_SIZES } from "@/lib/db/connection";
import { unwrap } from "@/lib/domain/refusal";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { DOSSIER, OBJECTIVE } from "@/test/model-server/tool-library";
import { makeScene } from "@/test/scene";
import { answerFaults } from "../crowd/check-answers";
import { liveStreamFault } from "../crowd/check-streams";
import { type SentAnswer, seatScriptedModel } from "../crowd/dons";
import { comesTrue } from "../crowd/until";
import type { Bench } from "../harness/bench";
import { memoryOf, startServer, startWorker } from "../harness/server";
import { percentile, timed } from "../harness/timing";
import { visitor } from "../harness/visitor";
import { answerAtOnce, type Don } from "./answer-at-once";
import { audience } from "./audience";
import { peakConnections, tagged } from "./connections";

const DONS = 200;
const STREAMS = { few: 100, many: 1000 };
const ROUNDS = 2;
const MOST_CONNECTIONS = Object.values(POOL_SIZES).reduce((sum, size) => sum + size);

/** All in one project, where every answer waits for the same ledger and wakes every stream. */
export async function load(bench: Bench) {
  const databaseUrl = tagged(await bench.database());
  const scene = await makeScene();
  const { project, projectId, admin, addPerson } = scene;
  const env = await seatScriptedModel(bench);
  const servers = [await startServer(bench, databaseUrl, env), await startServer(bench, databaseUrl, env)] as const;
  const workers = [await startWorker(bench, databaseUrl, env), await startWorker(bench, databaseUrl, env)];

  const dons: Don[] = [];
  for (let index = 0; index < DONS; index++) {
    const person = await addPerson(["owner"], `Don ${index}`);
    const heist = `heist-${index}`;
    unwrap(await createHeist(person, { project, slug: heist, objective: OBJECTIVE, dossier: DOSSIER }));
    const [home, other] = index % 2 ? servers : ([servers[1], servers[0]] as const);
    dons.push({
      address: { project, heist },
      visitor: await visitor(home, person.id),
      home: home.url,
      other: other.url,
    });
  }

  const streams = audience(project, dons);
  bench.defer(streams.close);
  const answers: SentAnswer[] = [];
  const [answerMs, roundMs, catchUpMs]: [number[], number[], number[]] = [[], [], []];
  const allAreAsked = async () =>
    (await db().question.count({ where: { status: "pending" } })) === DONS &&
    (await db().agentRun.count({ where: { status: { in: ["queued", "running"] } } })) === 0;

  async function round() {
    const began = performance.now();
    const [answered] = await Promise.all([answerAtOnce(dons), streams.moveSome()]);
    answers.push(...answered.map(({ answer }) => answer));
    answerMs.push(...answered.map(({ ms }) => ms));
    if (!(await comesTrue(allAreAsked, 200))) throw new Error("A Don was never asked the next question.");
    roundMs.push(performance.now() - began);
    const { sequence } = await db().ledgerHead.findUniqueOrThrow({ where: { projectId } });
    catchUpMs.push(await timed(() => streams.mustReach(sequence)));
  }

  async function connectionsWith(count: number) {
    say(`${DONS} Dons answer with ${count} streams open…`);
    return peakConnections(async () => {
      await streams.growTo(count);
      for (let done = 0; done < ROUNDS; done++) await round();
    });
  }
  const few = await connectionsWith(STREAMS.few);
  const many = await connectionsWith(STREAMS.many);
  const untold = await liveStreamFault(scene, streams.all());

  const processes = [...servers, ...workers];
  const retried = await db().runAttempt.groupBy({
    by: ["outcome"],
    _count: true,
    where: { outcome: { not: "accepted" } },
  });
  const faults = [
    untold && `a stream is wrong: ${untold}`,
    ...(await answerFaults(db(), answers)),
    ...processes.flatMap(({ printed }) => printed.stderr.match(/^(.*"level":[456]0|.*Error).*/gm) ?? []),
    ...retried.map(({ outcome, _count }) => `${_count} attempts of agent runs ended as ${outcome}`),
    !unwrap(await verifyLedger(admin, { project })).intact && "the ledger does not verify",
    many.listening !== few.listening && `${few.listening} listening connections became ${many.listening}`,
    many.all > processes.length * MOST_CONNECTIONS && `${many.all} connections are more than the pools hold`,
  ].filter(Boolean);
  if (faults.length > 0) throw new Error(`Under load:\n${faults.slice(0, 20).join("\n")}`);

  return {
    loadAnswers: answers.length,
    loadAgentRuns: await db().agentRun.count({ where: { status: "accepted" } }),
    loadEvents: streams.events(),
    loadAnswerP95Seconds: percentile(answerMs, 95) / 1000,
    loadRoundSeconds: Math.max(...roundMs) / 1000,
    loadCatchUpSeconds: Math.max(...catchUpMs) / 1000,
    loadConnections100Streams: few.all,
    loadConnections1000Streams: many.all,
    loadMemoryMb: Math.max(...servers.map(memoryOf)),
  };
}
