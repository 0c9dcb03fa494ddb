import type { Tx } from "@/lib/db/client";
import { loadHeistsGates } from "@/lib/db/load-gates";
import { type Person, type Role, rightsTo } from "@/lib/domain/access";
import { CONFIRMED_BY, gateObstacle } from "@/lib/domain/gates/moves";
import { currentGate } from "@/lib/domain/gates/standing";

/** By heist, how many features wait for this person's verdict. What an owner confirms comes as a question instead. */
export async function gatesToCheck(tx: Tx, person: Person, now: Date, only?: string[]) {
  const memberships = await tx.member.findMany({
    where: { userId: person.id, roles: { hasSome: [...rightsTo("check").roles] } },
    select: { projectId: true, roles: true, project: { select: { workingAlone: true } } },
  });
  const counts = new Map<string, number>();
  for (const { projectId, roles, project } of memberships) {
    const occasion = { actor: { token: null, person, roles: roles as Role[] }, now, project };
    const where = { projectId, status: "active", id: only && { in: only } };
    const heistIds = (await tx.heist.findMany({ where, select: { id: true } })).map(({ id }) => id);
    for (const feature of await loadHeistsGates(tx, heistIds, now)) {
      const { number, state } = currentGate(feature.gates) ?? {};
      if (!number || state === "returned" || CONFIRMED_BY[number] === "owner") continue;
      if (gateObstacle("judge", feature, number, occasion, number === 8 ? "audit" : "plain")) continue;
      counts.set(feature.keeperId, (counts.get(feature.keeperId) ?? 0) + 1);
    }
  }
  return [...counts].map(([heistId, _count]) => ({ heistId, _count }));
}
