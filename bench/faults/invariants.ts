import type { Tx } from "@/lib/db/client";
import { verifyChain } from "@/lib/db/verify-chain";
import { answerFaults } from "../crowd/check-answers";
import { importFaults } from "./check-imports";
import type { Journal } from "./journal";

type Check = (tx: Tx, journal: Journal) => Promise<string[]>;

/** A check that is a query for the rows that break it, each described in the column `fault`. */
const noRows =
  (sql: string): Check =>
  async (tx) =>
    (await tx.$queryRawUnsafe<{ fault: string }[]>(sql)).map(({ fault }) => fault);

function lost(what: string, acknowledged: string[], stored: string[]): string[] {
  const kept = new Set(stored);
  return acknowledged.filter((key) => !kept.has(key)).map((key) => `the ${what} ${key} is lost`);
}

const acknowledgedWrites: Check = async (tx, journal) => {
  const ids = (rows: { id: string }[]) => rows.map(({ id }) => id);
  const stepKeys = (rows: Journal["steps"]) => rows.map(({ runId, name }) => `${name} of ${runId}`);
  const verdictKeys = (rows: { id: string; verdict: string | null }[]) =>
    rows.map(({ id, verdict }) => `${verdict} of ${id}`);
  const runs = await tx.acceptanceRun.findMany({ select: { id: true, verdict: true } });
  const steps = await tx.acceptanceStep.findMany({ select: { runId: true, name: true } });
  return [
    ...(await answerFaults(tx, journal.answers)),
    ...lost("heist", journal.heists, ids(await tx.heist.findMany({ select: { id: true } }))),
    ...lost("import", journal.scans, ids(await tx.scan.findMany({ select: { id: true } }))),
    ...lost("sweep", journal.sweeps, ids(runs)),
    ...lost("step", stepKeys(journal.steps), stepKeys(steps)),
    ...lost("verdict", verdictKeys(journal.verdicts), verdictKeys(runs)),
  ];
};

const ledgers: Check = async (tx) => {
  const faults = [];
  for (const { id, slug } of await tx.project.findMany()) {
    const { failure } = await verifyChain(tx, id);
    if (failure) faults.push(`${slug}: ${JSON.stringify(failure)}`);
  }
  return faults;
};

/** For a database in which all work has had its time to finish. */
const INVARIANTS = {
  "every acknowledged write is there": acknowledgedWrites,
  "no audience has two pending questions": noRows(`
    SELECT concat("audience", ' of ', "heistId") AS fault FROM "Question" WHERE "status" = 'pending'
    GROUP BY "heistId", "audience" HAVING count(*) > 1`),
  // The orchestrator runs after every answer, so for it the rule is one accepted attempt to a run.
  "no role has two accepted outputs": noRows(`
    SELECT concat("role", ' of ', "heistId") AS fault FROM "AgentRun" WHERE "status" = 'accepted' AND "role" <> 'orchestrator'
    GROUP BY "heistId", "role" HAVING count(*) > 1
    UNION ALL SELECT concat('run ', "runId") FROM "RunAttempt" WHERE "outcome" = 'accepted' GROUP BY "runId" HAVING count(*) > 1`),
  "nothing is stuck": noRows(`
    SELECT concat("role", ' ', "id", ' is ', "status") AS fault FROM "AgentRun" WHERE "status" IN ('queued', 'running')
    UNION ALL SELECT concat('an attempt of ', "runId", ' never ended') FROM "RunAttempt" WHERE "outcome" IS NULL
    UNION ALL SELECT concat('acceptance run ', "id", ' has no verdict') FROM "AcceptanceRun" WHERE "verdict" IS NULL
    UNION ALL SELECT concat("name", ' of ', "runId", ' is running') FROM "AcceptanceStep" WHERE "status" = 'running'
    UNION ALL SELECT concat("slug", ' asks its Don nothing') FROM "Heist" h WHERE "dossier" IS NOT NULL AND NOT EXISTS (
      SELECT FROM "Question" WHERE "heistId" = h."id" AND "audience" = 'don' AND "status" = 'pending')`),
  "no import is half done": importFaults,
  "the ledger verifies": ledgers,
  // The scripted model and the product under test never fail, so anything else would blame them for a fault.
  "what was cut short says so": noRows(`
    SELECT concat("role", ' ', "id", ' failed as ', "failureCode") AS fault FROM "AgentRun" WHERE "failureCode" <> 'interrupted'
    UNION ALL SELECT concat("name", ' of ', "runId", ' is ', "status", ': ', left("result"::text, 300)) FROM "AcceptanceStep"
    WHERE "status" NOT IN ('passed', 'running') AND ("status", "result" #>> '{cause,code}') IS DISTINCT FROM ('incomplete', 'interrupted')`),
} satisfies Record<string, Check>;

/** The invariants that do not hold, each with its cases. */
export async function brokenInvariants(tx: Tx, journal: Journal): Promise<Record<string, string[]>> {
  const broken: Record<string, string[]> = {};
  for (const [name, check] of Object.entries(INVARIANTS)) {
    const faults = await check(tx, journal);
    if (faults.length > 0) broken[name] = faults;
  }
  return broken;
}
