import { beforeAll, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { importScan } from "@/lib/operations/scans/import-scan";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { startHeist } from "@/test/grilling";
import { answerTo } from "../crowd/dons";
import { streamFault } from "../crowd/follower";
import { nthReport } from "./imports";
import { brokenInvariants } from "./invariants";
import { emptyJournal, idleSince, workIn } from "./journal";
import { KINDS, schedule } from "./schedule";

const journal = emptyJournal();

beforeAll(async () => {
  const g = await startHeist();
  journal.heists.push(g.id);
  for (let card = await g.question(); card.kind !== "sign-contract"; card = await g.question()) {
    const sent = answerTo(card);
    await g.answer({ text: sent.text });
    journal.answers.push(sent);
  }

  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  const modes = { environment: "attested", suites: "attested" };
  const { id, verdict } = await s.finish(await s.sweep(modes));
  journal.sweeps.push(id);
  journal.steps.push({ runId: id, name: "ux" });
  journal.verdicts.push({ id, verdict });

  for (const { source, commit, paths, report } of [0, 1].map(nthReport)) {
    const upload = {
      project: s.project,
      feature: "export",
      source,
      commit,
      report: Buffer.from(JSON.stringify(report)),
    };
    journal.scans.push(unwrap(await importScan(s.auditor, upload)).id);
    journal.reports.set(commit, paths);
  }
}, 180_000);

/** What the checker says with these statements in force, and the database's own guards off. They are then undone. */
async function brokenAfter(...statements) {
  let broken = null;
  const undo = new Error("undo");
  const damaged = db().$transaction(
    async (tx) => {
      await tx.$executeRaw`SET LOCAL session_replication_role = replica`;
      for (const statement of statements) await tx.$executeRawUnsafe(statement);
      broken = await brokenInvariants(tx, journal);
      throw undo;
    },
    { timeout: 50_000 },
  );
  await expect(damaged).rejects.toBe(undo);
  return broken;
}

test("a sound database breaks no invariant", async () => {
  expect(await brokenAfter()).toEqual({});
});

const one = (table, where = "true") => `ctid = (SELECT ctid FROM "${table}" WHERE ${where} LIMIT 1)`;
const change = (table, set, where) => `UPDATE "${table}" SET ${set} WHERE ${one(table, where)}`;
const remove = (table, where) => `DELETE FROM "${table}" WHERE ${one(table, where)}`;
const copy = (table, changes, where = "true") =>
  `INSERT INTO "${table}" SELECT (jsonb_populate_record(t, '${JSON.stringify(changes)}')).* FROM "${table}" t WHERE ${where} LIMIT 1`;

const KEPT = "every acknowledged write is there";
const ONCE = "no role has two accepted outputs";
const STUCK = "nothing is stuck";
const WHOLE = "no import is half done";

test.each([
  [KEPT, /answer to .* is lost/, [remove("Answer")]],
  [KEPT, /answer to .* is lost/, [change("Answer", `"text" = 'Other words'`)]],
  [KEPT, /answered twice/, [copy("Answer", { version: 2 })]],
  [KEPT, /heist .* is lost/, [remove("Heist", `"dossier" IS NOT NULL`)]],
  [KEPT, /import .* is lost/, [remove("Scan")]],
  [KEPT, /sweep .* is lost/, [remove("AcceptanceRun")]],
  [KEPT, /step ux .* is lost/, [remove("AcceptanceStep", `"name" = 'ux'`)]],
  [KEPT, /verdict passed .* is lost/, [change("AcceptanceRun", `"verdict" = 'failed'`)]],
  ...["don", "auditors"].map((audience) => [
    "no audience has two pending questions",
    new RegExp(`^${audience} of`),
    [
      'DROP INDEX "Question_one_pending"',
      copy("Question", { id: "twin" }, `"status" = 'pending' AND "audience" = '${audience}'`),
    ],
  ]),
  [
    ONCE,
    /^proposer of/,
    ['DROP INDEX "AgentRun_accepted_once"', copy("AgentRun", { id: "twin" }, `"role" = 'proposer'`)],
  ],
  [ONCE, /^run /, [copy("RunAttempt", { number: 9 })]],
  [STUCK, /is queued/, [change("AgentRun", `"status" = 'queued', "endedAt" = NULL, "output" = NULL`)]],
  [STUCK, /never ended/, [change("RunAttempt", `"outcome" = NULL, "endedAt" = NULL`)]],
  [STUCK, /has no verdict/, [change("AcceptanceRun", `"verdict" = NULL, "endedAt" = NULL`)]],
  [STUCK, /is running/, [change("AcceptanceStep", `"status" = 'running', "endedAt" = NULL`)]],
  [STUCK, /asks its Don nothing/, [remove("Question", `"kind" = 'sign-contract'`)]],
  [WHOLE, /filed \d+ of its/, [remove("Finding")]],
  [WHOLE, /filed \d+ of its/, [remove("Sighting")]],
  [WHOLE, /251 findings for 250/, [copy("Finding", { id: "twin", number: 9999 })]],
  [WHOLE, /not those of its newest report/, [change("Finding", `"status" = 'open'`, `"status" = 'resolved'`)]],
  [WHOLE, /has no ledger entry/, [remove("LedgerEntry", `"kind" = 'scan.imported'`)]],
  [WHOLE, /is not stored/, [remove("Scan")]],
  ["the ledger verifies", /entry-changed/, [change("LedgerEntry", `"kind" = 'other'`)]],
  ["the ledger verifies", /entry-missing/, [remove("LedgerEntry", `"sequence" = 2`)]],
  [
    "what was cut short says so",
    /failed as internal/,
    [change("AgentRun", `"status" = 'failed', "failureCode" = 'internal', "output" = NULL`)],
  ],
  ["what was cut short says so", /is incomplete/, [change("AcceptanceStep", `"status" = 'incomplete'`)]],
])("%s: the checker sees %s", async (invariant, fault, damage) => {
  expect((await brokenAfter(...damage))[invariant]).toContainEqual(expect.stringMatching(fault));
});

test("work that has stood still is named", () => {
  const later = { ...journal, scans: [...journal.scans, "another"] };
  expect(idleSince(workIn(journal), later)).toEqual(["answers", "acceptance"]);
});

test("a stream that repeats, goes back or stops short is wrong", () => {
  expect(streamFault([3, 4, 9], 9)).toBeNull();
  for (const sequences of [[3, 3, 9], [4, 3, 9], [3, 4], []]) expect(streamFault(sequences, 9)).not.toBeNull();
});

test("the last fault makes a web process that lives on listen anew", () => {
  for (const count of [KINDS.length, 100]) expect(schedule("1", count).at(-1).kind).toBe("cut-web-from-postgres");
});

test("a seed fixes the faults, and the short form has each kind once", () => {
  expect(schedule("1", 100)).toEqual(schedule("1", 100));
  expect(schedule("1", 100)).not.toEqual(schedule("2", 100));
  expect(schedule("1", 100)).toHaveLength(100);
  expect(
    schedule("1", KINDS.length)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual([...KINDS].sort());
});
