import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { lockFinding } from "@/lib/db/load-findings";
import { rightsTo } from "@/lib/domain/access";
import { optional } from "@/lib/domain/findings/finding-input";
import { Id, line } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";

/** The members who can do something about a finding. */
export function assignable(tx: Tx, projectId: string) {
  return tx.user.findMany({
    where: { disabledAt: null, memberships: { some: { projectId, roles: { hasSome: [...rightsTo("file").roles] } } } },
    select: { id: true, name: true, email: true },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
}

export const assignFinding = operation({
  within: "findingId",
  allow: "file",
  input: z.object({
    findingId: Id,
    /** A member's id or e-mail address. Null is nobody. */
    assignee: optional(line(320)),
  }),
  async run({ tx, project, record }, { findingId, assignee: named }) {
    const { heistId } = await lockFinding(tx, project.id, findingId);
    const person = (await assignable(tx, project.id)).find(
      ({ id, email }) => id === named || email === named?.toLowerCase(),
    );
    if (named && !person) refuse("cannot-be-assigned", { field: "assignee" });
    const assignee = person ? { id: person.id, name: person.name } : null;
    const assigneeId = assignee?.id ?? null;
    const before = await tx.finding.findUniqueOrThrow({ where: { id: findingId }, select: { assigneeId: true } });
    if (before.assigneeId !== assigneeId) {
      await tx.finding.updateMany({ where: { id: findingId }, data: { assigneeId } });
      record({ kind: "finding.assigned", heistId, subjectId: findingId, data: { assignee } });
    }
    return { id: findingId, assignee };
  },
});
