import { db } from "@/lib/db/client";
import { conversationOf } from "./seed/grilled-heist";
import type { Team } from "./seed/team";

/** An address, and what its HTML must hold to count as served. */
export type Subject = [path: string, ...marks: string[]];

export const FLOOR: Subject = ["/floor", "<main>floor</main>"];

/** The pages that are measured. The marks come from the database of `db()`, not from the pages' own queries. */
export async function subjectsOf(team: Team) {
  const { project, projectId } = team;
  const { timeline, turn } = await conversationOf(team, "talk");
  const asked = timeline.flatMap((entry) => (entry.type === "exchange" ? `id="asked-${entry.card.id}"` : []));
  const features = await db().feature.findMany({ where: { projectId, heist: { slug: "matrix" } } });
  const standing = await db().finding.count({
    where: { projectId, returnGate: 8, status: { in: ["open", "fix-claimed"] } },
  });
  const newest = await db().toleranceDecision.findFirstOrThrow({
    where: { projectId },
    orderBy: { position: "desc" },
    select: { finding: { select: { number: true } } },
  });
  return {
    conversation: [`/p/${project}/h/talk`, turn.key, ...asked],
    board: [`/p/${project}/board`, 'data-finding="F-', `all ${standing.toLocaleString("en")}`],
    gates: [`/p/${project}/h/matrix/gates`, ...features.map(({ slug }) => `feature=${slug}&amp;gate=18"`)],
    home: ["/", `href="/p/${project}/h/`],
    register: [`/p/${project}/register`, `finding=F-${newest.finding.number}"`],
  } satisfies Record<string, Subject>;
}
