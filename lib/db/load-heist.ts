import type { HeistState } from "@/lib/domain/heists/heist-state";
import { refuse } from "@/lib/domain/refusal";
import type { Tx } from "./client";
import { contractStateOf } from "./contracts";
import type { Contract } from "./generated/client";

/**
 * A heist as the rules see it, with its newest Grilling or with all of them. It never loads a dossier. It is one round
 * trip, since every command begins with it, and its JSON has the types that `save-heist.ts` wrote.
 */
export async function loadHeist(tx: Tx, heistId: string, grillings: "newest" | "all" = "newest"): Promise<HeistState> {
  const [row] = await tx.$queryRaw<(Omit<HeistState, "contract"> & { contracts: Contract[] })[]>`
    WITH shown AS (
      SELECT "id", "number", "objective", "earlierObjections", "step", "outcome", "revision", "judgementDue",
        "settledByDon", "verdict", "conclusions"
      FROM "Grilling" WHERE "heistId" = ${heistId} ORDER BY "number" DESC LIMIT ${grillings === "newest" ? 1 : null})
    SELECT "id", "objective", "phase", "status", "stalledRunId", "due",
      array_to_json(ARRAY(SELECT shown FROM shown ORDER BY "number")) AS "grillings",
      array_to_json(ARRAY(SELECT q FROM (
        SELECT "id", "grillingId", "kind", "status", "rank", "step", "number", "content", "subject", "runId", "addedAt",
          "droppedAt", "reason", array_to_json(ARRAY(SELECT a FROM (
            SELECT "version", "optionId", "text", "unknown", "revision", "byId", "byName" FROM "Answer"
            WHERE "questionId" = "Question"."id" ORDER BY "version") a)) AS "answers"
        FROM "Question" WHERE "heistId" = h."id" AND "audience" = 'don'
          AND ("grillingId" IS NULL OR "grillingId" IN (SELECT "id" FROM shown))
        ORDER BY "createdAt", "rank") q)) AS "questions",
      array_to_json(ARRAY(SELECT r FROM (
        SELECT "id", "grillingId", "questionId", "role", "task", "status", "attempt", "output",
          CASE WHEN "failureCode" IS NOT NULL THEN json_build_object('code', "failureCode", 'detail', "failureDetail") END AS "failure"
        FROM "AgentRun" WHERE "heistId" = h."id" AND "slot" IS NULL
          AND ("grillingId" IS NULL OR "grillingId" IN (SELECT "id" FROM shown))
        ORDER BY "position") r)) AS "runs",
      array_to_json(ARRAY(
        SELECT c FROM "Contract" c WHERE "heistId" = h."id" AND "status" IN ('draft', 'signed')
        ORDER BY "version" DESC LIMIT 2)) AS "contracts"
    FROM "Heist" h WHERE "id" = ${heistId}`;
  const { contracts, ...heist } = row ?? refuse("not-found");
  return { ...heist, contract: contractStateOf(contracts) };
}
