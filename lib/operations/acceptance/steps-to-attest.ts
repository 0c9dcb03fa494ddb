import type { Tx } from "@/lib/db/client";
import { loadAcceptance, loadAcceptanceLines } from "@/lib/db/load-acceptance";
import { awaitedStep } from "@/lib/domain/acceptance/steps";
import { type Person, type Role, rightsTo } from "@/lib/domain/access";
import { resultOf } from "@/lib/domain/refusal";
import { checkHandIn } from "./locked-run";

const MOST_OPEN = 500;

/** By heist, how many acceptance runs wait for a step that this person may attest. */
export async function stepsToAttest(tx: Tx, person: Person, now: Date) {
  const memberships = await tx.member.findMany({
    where: { userId: person.id, roles: { hasSome: [...rightsTo("check").roles] } },
    select: { projectId: true, roles: true, project: { select: { workingAlone: true } } },
  });
  const counts = new Map<string, number>();
  for (const { projectId, roles, project } of memberships) {
    const occasion = { tx, now, project, actor: { token: null, person, roles: roles as Role[] } };
    for (const line of await loadAcceptanceLines(tx, { verdict: null, heist: { projectId } }, MOST_OPEN)) {
      const step = awaitedStep(line);
      if (!step) continue;
      const run = await loadAcceptance(tx, line.id);
      const { ok } = await resultOf(() => checkHandIn(occasion, run, step));
      if (ok) counts.set(run.heistId, (counts.get(run.heistId) ?? 0) + 1);
    }
  }
  return [...counts].map(([heistId, _count]) => ({ heistId, _count }));
}
