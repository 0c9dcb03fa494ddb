import type { Tx } from "@/lib/db/client";
import { loadFeaturesGates, loadHeistsGates } from "@/lib/db/load-gates";
import { type Person, type Role, rightsTo } from "@/lib/domain/access";
import { CONFIRMED_BY, gateObstacle } from "@/lib/domain/gates/moves";
import { currentGate } from "@/lib/domain/gates/standing";

/**
 * Leaves out the features that surely wait for no verdict of this person's, since deriving their gates is slow. One may
 * wait where a gate's last word is not a pass, or where work has reached gate 8 and gate 9 has no standing pass.
 */
async function mayWait(tx: Tx, projectId: string, barredWriter: string | null): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    SELECT f."id" FROM (
      SELECT "id", "side" FROM "Feature" f WHERE "projectId" = ${projectId} AND NOT EXISTS (
        SELECT FROM "GateRecord" WHERE "featureId" = f."id" AND "kind" = 'submitted' AND "gate" > 2
          AND "by" #> '{personId}' = to_jsonb(${barredWriter}::text)) OFFSET 0) f,
    LATERAL (
      SELECT bool_or("asked" > "met") AS "unanswered", bool_or("gate" = 8) AS "reached",
        max("met") FILTER (WHERE "gate" = 9) > max("voided") FILTER (WHERE "gate" <= 9) AS "confirmed"
      FROM (
        SELECT "gate", max("position") FILTER (WHERE "kind" IN ('submitted', 'not-met')) AS "asked",
          coalesce(max("position") FILTER (WHERE "kind" = 'met'), -1) AS "met",
          coalesce(max("position") FILTER (WHERE "kind" IN ('reopened', 'signed', 'revised')), -1) AS "voided"
        FROM "GateRecord" WHERE "featureId" = f."id" GROUP BY 1) gates) r
    WHERE r."unanswered" OR (r."reached" OR f."side" = 'frontend') AND r."confirmed" IS NOT TRUE`;
  return rows.map(({ id }) => id);
}

/**
 * By heist, how many features wait for this person's verdict: in the heists of `only`, or in all. What an owner confirms
 * comes as a question instead.
 */
export async function gatesToCheck(tx: Tx, person: Person, now: Date, only?: string[]) {
  const memberships = await tx.member.findMany({
    where: { userId: person.id, roles: { hasSome: [...rightsTo("check").roles] } },
    select: { projectId: true, roles: true, project: { select: { workingAlone: true } } },
  });

  async function candidatesIn(projectId: string, workingAlone: boolean) {
    if (!only) return loadFeaturesGates(tx, await mayWait(tx, projectId, workingAlone ? null : person.id), now);
    const heists = await tx.heist.findMany({
      where: { projectId, status: "active", id: { in: only } },
      select: { id: true },
    });
    const ids = heists.map(({ id }) => id);
    return (await loadHeistsGates(tx, ids, now)).filter(({ keeperId }) => ids.includes(keeperId));
  }

  const counts = new Map<string, number>();
  for (const { projectId, roles, project } of memberships) {
    const occasion = { actor: { token: null, person, roles: roles as Role[] }, now, project };
    for (const feature of await candidatesIn(projectId, project.workingAlone)) {
      const { number, state } = currentGate(feature.gates) ?? {};
      if (!number || state === "returned" || CONFIRMED_BY[number] === "owner") continue;
      if (gateObstacle("judge", feature, number, occasion, number === 8 ? "audit" : "plain")) continue;
      counts.set(feature.keeperId, (counts.get(feature.keeperId) ?? 0) + 1);
    }
  }
  return [...counts].map(([heistId, _count]) => ({ heistId, _count }));
}
