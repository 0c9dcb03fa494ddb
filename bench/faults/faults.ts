import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stateFolder } from "@/bin/system/folders.mjs";
import { say } from "@/bin/system/launch-error.mjs";
import { db } from "@/lib/db/client";
import { snapshot, WHOLE_PROJECT_TIMEOUT } from "@/lib/db/transact";
import { liveStreamFault } from "../crowd/check-streams";
import { follower } from "../crowd/follower";
import { comesTrue } from "../crowd/until";
import type { Bench } from "../harness/bench";
import { visitor } from "../harness/visitor";
import { makeCast } from "./cast";
import { PAUSE_MS, type Workplace } from "./client";
import { LARGE_RESULTS } from "./imports";
import { startInstallation } from "./installation";
import { brokenInvariants } from "./invariants";
import { emptyJournal, idleSince, workIn } from "./journal";
import { KINDS, schedule } from "./schedule";

type Installation = Awaited<ReturnType<typeof startInstallation>>;

const LOG = join(stateFolder, "faults.log");

/**
 * Before each fault and after the last, every kind of work must have been acknowledged again. Gives the commits of the
 * reports that were on their way when an import was cut midway.
 */
async function inflict(installation: Installation, place: Workplace, count: number) {
  const seed = process.env.FAULTS_SEED ?? "1";
  say(`${count} faults, with FAULTS_SEED=${seed}`);
  async function seeWorkGoOn() {
    const before = workIn(place.journal);
    await comesTrue(() => {
      installation.mustLive();
      return place.wrong.length > 0 || idleSince(before, place.journal).length === 0;
    });
    if (place.wrong.length > 0) throw new Error(`The API answered wrongly:\n${place.wrong.join("\n")}`);
    const idle = idleSince(before, place.journal);
    if (idle.length > 0) throw new Error(`This work did not go on: ${idle.join(", ")}.`);
  }
  const aimedAt: string[] = [];
  for (const [index, fault] of schedule(seed, count).entries()) {
    await seeWorkGoOn();
    await sleep(fault.afterMs);
    say(`${String(index + 1).padStart(3)} ${fault.kind.padEnd(26)}${JSON.stringify(workIn(place.journal))}`);
    await installation.suffer(fault);
    if (fault.kind === "cut-an-import-midway") aimedAt.push(...[...place.journal.reports.keys()].slice(-1));
  }
  await seeWorkGoOn();
  const { pageAnswers } = place.journal;
  if (!(await comesTrue(() => place.journal.pageAnswers > pageAnswers)))
    throw new Error("No answer through the page was accepted after the last fault.");
  return aimedAt;
}

/** Follows a project through every fault, as a page does. */
function keepFollowing(place: Workplace, project: string, cookie: string) {
  const stream = follower(project, cookie);
  void (async () => {
    while (!place.givenUp && !(await stream.follow(place.url))) await sleep(PAUSE_MS);
  })();
  return stream;
}

/** How many of these reports had several batches, and were not stored. */
async function countCut({ journal }: Workplace, commits: string[]) {
  const large = commits.filter((commit) => journal.reports.get(commit)?.length === LARGE_RESULTS);
  return large.length - (await db().scan.count({ where: { commit: { in: large } } }));
}

async function figuresOf({ journal, broken }: Workplace, count: number, importsCut: number) {
  const verdicts = (wanted: string) => journal.verdicts.filter(({ verdict }) => verdict === wanted).length;
  return {
    faults: count,
    faultAnswers: journal.answers.length,
    faultPageAnswers: journal.pageAnswers,
    faultGrillings: await db().agentRun.count({ where: { role: "synthesizer", status: "accepted" } }),
    faultImports: journal.scans.length,
    faultImportsCut: importsCut,
    faultSweepsPassed: verdicts("passed"),
    faultSweepsInterrupted: verdicts("incomplete"),
    faultAttemptsInterrupted: await db().runAttempt.count({ where: { outcome: "interrupted" } }),
    faultRequestsUnanswered: broken.unanswered,
    faultRequestsUnavailable: broken.unavailable,
  };
}

async function suffer(bench: Bench, count: number) {
  const databaseUrl = await bench.database();
  const cast = await makeCast(bench.folder);
  const installation = await startInstallation(bench, databaseUrl);
  const { url } = installation;
  const broken = { unanswered: 0, unavailable: 0 };
  const place: Workplace = { url, journal: emptyJournal(), wrong: [], broken, goesOn: true, givenUp: false };
  bench.defer(() => {
    place.givenUp = true;
    writeFileSync(LOG, installation.logs());
    say(`What the processes logged is in ${LOG}`);
  });

  const signIn = (userId: string) => visitor({ url, secret: bench.secret }, userId);
  const stream = keepFollowing(place, cast.shared.project, (await signIn(cast.shared.viewer.id)).cookie);
  bench.defer(stream.close);
  let finished = false;
  void cast
    .work(place, signIn)
    .catch((error) => place.wrong.push(String(error)))
    .finally(() => (finished = true));

  const aimedAt = await inflict(installation, place, count);
  place.goesOn = false;
  // If they never finish, the invariants say what is stuck.
  if (!(await comesTrue(() => finished))) place.wrong.push("the clients could not finish their work");
  installation.mustLive();
  const importsCut = await countCut(place, aimedAt);

  const faults = Object.entries({
    ...(await snapshot((tx) => brokenInvariants(tx, place.journal), WHOLE_PROJECT_TIMEOUT)),
    "the API answers rightly": place.wrong,
    "no error goes uncaught": installation.uncaught(),
    "a stream resumes with no gap": [(await liveStreamFault(cast.shared, [stream])) ?? []].flat(),
    "an import is cut in the middle of its writing": importsCut > 0 ? [] : ["none was"],
  }).flatMap(([rule, cases]) => cases.slice(0, 10).map((one) => `"${rule}" is broken: ${one}`));
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return figuresOf(place, count, importsCut);
}

export const faults = (bench: Bench) => suffer(bench, 100);

export const faultsOnce = (bench: Bench) => suffer(bench, KINDS.length);
