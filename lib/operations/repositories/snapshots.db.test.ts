import { renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { renderBrief } from "@/lib/agents/render-brief";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { env } from "@/lib/env";
import { attach } from "@/test/attach";
import { refusalOf, scriptedOutput, startHeist } from "@/test/grilling";
import { createHeist } from "../heists/create-heist";
import { exportConclusions } from "../heists/export-conclusions";
import { readSource } from "../heists/read-source";
import { readRun } from "../runs/read-run";
import { retryRun } from "../runs/steer-run";
import { disallowPlace } from "./allowed-places";
import { detachRepository } from "./detach-repository";
import { listRepositories } from "./list-repositories";
import { openRunReader } from "./run-snapshot";

const PATH = "shed/src/loan.ts";
const LOAN = "export const LOAN_DAYS = 7;\n";
const cite = (path, quote) => ({ source: "file", path, quote, answer: null });

async function heistWithRepository() {
  const g = await startHeist();
  const repository = await attach(g, "shed", { "src/loan.ts": LOAN, ".env": "PASS=hunter2" });
  /** Takes first options until this role's run waits, or to the end. */
  async function playUntil(role, seat = g.scripted) {
    for (;;) {
      const run = await g.liveRun();
      if (run && run.role === role) return run;
      if (run) await g.workOne(seat);
      else if (await g.question()) await g.reply();
      else return null;
    }
  }
  const citing =
    (role, evidence) =>
    async ({ brief }) => {
      const output = structuredClone(scriptedOutput(brief));
      if (brief.role === role) output.decisions[0].evidence = evidence;
      return { output };
    };
  const open = (path) => readSource(g.viewer, { ...g.address, grilling: 1, source: "file", path });
  return { ...g, repository, playUntil, citing, open };
}

const runRow = (id) => db().agentRun.findUniqueOrThrow({ where: { id } });

test("the Proposer and the Devil's Advocate read one snapshot, which their runs record and their briefs name", async () => {
  const g = await heistWithRepository();
  const commit = g.repository.commit({ "README.md": "Newer than the attachment." });
  const attack = await g.playUntil("devils-advocate");
  g.repository.commit({ "src/loan.ts": "rewritten" }, "--amend");
  await attach(g, "late", { "a.txt": "a" });
  await g.playUntil(null);

  const reading = g.requests.filter(({ reader }) => reader);
  expect(reading.map(({ brief }) => brief.role)).toEqual(["proposer", "devils-advocate"]);
  for (const { brief, reader } of reading) {
    expect(brief.repositories).toEqual([{ name: "shed", branch: "main", commit }]);
    expect(renderBrief(brief, null).stable).toContain(commit);
    expect(await reader.read(PATH)).toEqual({ text: LOAN });
  }
  const { grillingId } = await runRow(attack.id);
  const { snapshot } = unwrap(await readRun(g.viewer, { runId: attack.id }));
  expect(snapshot).toMatchObject([{ name: "shed", commit }]);
  await expect(db().grilling.update({ where: { id: grillingId }, data: { snapshot: [] } })).rejects.toThrow(/fixed/);
});

test("each scout reads a fresh snapshot, and keeps it for all its attempts", async () => {
  const g = await heistWithRepository();
  async function scout(objective) {
    const { id: heistId } = unwrap(await createHeist(g.don, { project: g.project, objective }));
    return (await db().agentRun.findFirstOrThrow({ where: { heistId, role: "scout" } })).id;
  }
  const first = await scout("Remind borrowers");
  const [one, twin] = await Promise.all([openRunReader(first), openRunReader(first)]);
  const commit = g.repository.commit({ "new.txt": "new" });
  expect(twin.snapshot).toEqual(one.snapshot);
  expect((await openRunReader(first)).snapshot).toEqual(one.snapshot);
  expect((await openRunReader(await scout("Fine borrowers"))).snapshot).toMatchObject([{ commit }]);
});

test("a fetch that fails ends the run before its seat is called, and it can be tried again", async () => {
  const g = await heistWithRepository();
  const { id: runId } = await g.playUntil("proposer");
  const { path } = g.repository;
  renameSync(path, `${path}-moved`);
  await g.work();
  expect(await runRow(runId)).toMatchObject({
    status: "failed",
    failureCode: "repository-unavailable",
    failureDetail: "shed: The server has no folder at this path.",
  });
  expect(g.requests.map(({ brief }) => brief.role)).not.toContain("proposer");
  const listed = async () => unwrap(await listRepositories(g.viewer, { project: g.project })).repositories;
  expect(await listed()).toMatchObject([{ fault: { code: "no-such-folder" } }]);

  renameSync(`${path}-moved`, path);
  unwrap(await retryRun(g.don, { runId }));
  expect(await g.playUntil("synthesizer")).not.toBeNull();
  expect(await listed()).toMatchObject([{ fault: null }]);
});

test("a folder that is no longer allowed is not fetched", async () => {
  const g = await heistWithRepository();
  const { id } = await g.playUntil("proposer");
  unwrap(await disallowPlace(g.admin, { id: g.repository.place.id }));
  await g.work();
  expect((await runRow(id)).failureDetail).toContain("outside the allowed folders");
});

test("a store that was lost is filled again, unless the commit is gone from the repository too", async () => {
  const g = await heistWithRepository();
  const { id } = await g.playUntil("devils-advocate");
  rmSync(env.gitStore, { recursive: true });
  g.repository.commit({ "src/loan.ts": "later" });
  expect(await (await openRunReader(id)).read(PATH)).toEqual({ text: LOAN });

  rmSync(env.gitStore, { recursive: true });
  g.repository.git("update-ref", "-d", "HEAD");
  g.repository.commit({});
  await g.work();
  expect((await runRow(id)).failureDetail).toMatch(/^shed: Commit \w{8} is no longer/);
});

test("a file citation goes back once if it is wrong, and then stands as unverified", async () => {
  const g = await heistWithRepository();
  const evidence = [
    cite(PATH, "LOAN_DAYS = 7"),
    cite(PATH, "LOAN_DAYS = 14"),
    cite("src/loan.ts", "LOAN_DAYS = 7"),
    cite("shed/.env", "PASS=hunter2"),
    cite(null, "LOAN_DAYS = 7"),
  ];
  const { id } = await g.playUntil("proposer");
  await g.workOne(g.citing("proposer", evidence));

  expect(g.requests.at(-1).repair.problems.map(({ message }) => message)).toEqual([
    expect.stringContaining(`does not stand in ${PATH}`),
    expect.stringContaining('no readable file "src/loan.ts"'),
    expect.stringContaining('no readable file "shed/.env"'),
    expect.stringContaining("Give its path"),
  ]);
  const standings = JSON.stringify((await runRow(id)).output).match(/(?<="standing":")\w+/g);
  expect(standings.slice(0, 5)).toEqual(["verified", "unverified", "unverified", "unverified", "unverified"]);
});

test("the Synthesizer may cite the snapshot, and the file still opens after the repository is detached", async () => {
  const g = await heistWithRepository();
  await g.playUntil(null, g.citing("synthesizer", [cite(PATH, "export const")]));
  expect(g.requests.filter(({ repair }) => repair)).toEqual([]);
  expect(JSON.stringify(unwrap(await exportConclusions(g.viewer, g.address)))).toMatch(
    /shed\/src\/loan\.ts.*export const/,
  );

  unwrap(await detachRepository(g.owner, { project: g.project, name: "shed" }));
  expect(unwrap(await g.open(PATH))).toEqual({ text: LOAN, commit: g.repository.head() });
  for (const path of ["shed/.env", "shed/../shed/src/loan.ts", "other/src/loan.ts", ""]) {
    expect(refusalOf(await g.open(path))).toBe("no-such-file");
  }
});
