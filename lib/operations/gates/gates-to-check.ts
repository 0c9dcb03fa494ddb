import type { Tx } from "@/lib/db/client";
import { loadHeistsGates } from "@/lib/db/load-gates";
import { type Person, type Role, rightsTo } from "@/lib/domain/access";
import { CONFIRMED_BY, gateObstacle } from "@/lib/domain/gates/moves";
import { currentGate } from "@/lib/domain/gates/standing";

/** The heists that are on a list already, and for how many more it has room. */
export type Listing = { listed: string[]; room: number };

const HEISTS_AT_ONCE = 20;

/**
 * By heist, how many features wait for this person's verdict. What an owner confirms comes as a question instead. Gates
 * are derived, so it reads the listed heists, and then the others from the oldest until the room is filled.
 */
export async function gatesToCheck(tx: Tx, person: Person, now: Date, { listed, room }: Listing) {
  const memberships = await tx.member.findMany({
    where: { userId: person.id, roles: { hasSome: [...rightsTo("check").roles] } },
    select: { projectId: true, roles: true, project: { select: { workingAlone: true } } },
  });
  const active = await tx.$queryRaw<{ id: string; projectId: string }[]>`
    SELECT "id", "projectId" FROM "Heist"
    WHERE "projectId" = ANY(${memberships.map(({ projectId }) => projectId)}) AND "status" = 'active'
      AND (${room > 0} OR "id" = ANY(${listed})) ORDER BY "createdAt", "id"`;

  async function count(heists: typeof active) {
    const counts = new Map<string, number>();
    for (const { projectId, roles, project } of memberships) {
      const occasion = { actor: { token: null, person, roles: roles as Role[] }, now, project };
      const heistIds = heists.filter((heist) => heist.projectId === projectId).map(({ id }) => id);
      for (const feature of await loadHeistsGates(tx, heistIds, now)) {
        const { number, state } = currentGate(feature.gates) ?? {};
        if (!heistIds.includes(feature.keeperId) || !number || state === "returned") continue;
        if (CONFIRMED_BY[number] === "owner") continue;
        if (gateObstacle("judge", feature, number, occasion, number === 8 ? "audit" : "plain")) continue;
        counts.set(feature.keeperId, (counts.get(feature.keeperId) ?? 0) + 1);
      }
    }
    return [...counts].map(([heistId, _count]) => ({ heistId, _count }));
  }

  const known = new Set(listed);
  const others = active.filter(({ id }) => !known.has(id));
  const fresh = [];
  while (fresh.length < room && others.length > 0) {
    fresh.push(...(await count(others.splice(0, Math.max(HEISTS_AT_ONCE, room - fresh.length)))));
  }
  return [...(await count(active.filter(({ id }) => known.has(id)))), ...fresh];
}
