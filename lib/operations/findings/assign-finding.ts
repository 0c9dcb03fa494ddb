import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { lockFindings } from "@/lib/db/load-findings";
import { rightsTo } from "@/lib/domain/access";
import { FindingIds, optional } from "@/lib/domain/findings/finding-input";
import { Id, line, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { type Acting, operation } from "../operation";

/** The members who can do something about a finding. */
export function assignable(tx: Tx, projectId: string) {
  return tx.user.findMany({
    where: { disabledAt: null, memberships: { some: { projectId, roles: { hasSome: [...rightsTo("file").roles] } } } },
    select: { id: true, name: true, email: true },
    orderBy: [{ name: "asc" }, { id: "asc" }],
  });
}

/** A member's id or e-mail address. Null is nobody. */
const Assignee = optional(line(320));

/** All of them or none. Each finding that changes hands gets its own entry. */
async function assign({ tx, project, record }: Acting, ids: string[], named: string | null) {
  const findings = await lockFindings(tx, project.id, ids);
  const person = (await assignable(tx, project.id)).find(
    ({ id, email }) => id === named || email === named?.toLowerCase(),
  );
  if (named && !person) refuse("cannot-be-assigned", { field: "assignee" });
  const assignee = person ? { id: person.id, name: person.name } : null;
  const assigneeId = assignee?.id ?? null;
  const before = await tx.finding.findMany({
    where: { id: { in: ids } },
    select: { id: true, heistId: true, assigneeId: true },
    orderBy: { number: "asc" },
  });
  const changed = before.filter((finding) => finding.assigneeId !== assigneeId);
  await tx.finding.updateMany({ where: { id: { in: changed.map(({ id }) => id) } }, data: { assigneeId } });
  for (const { id, heistId } of changed)
    record({ kind: "finding.assigned", heistId, subjectId: id, data: { assignee } });
  return { findingIds: findings.map(({ id }) => id), assignee };
}

export const assignFinding = operation({
  within: "findingId",
  allow: "file",
  input: z.object({ findingId: Id, assignee: Assignee }),
  async run(context, { findingId, assignee: named }) {
    const { assignee } = await assign(context, [findingId], named);
    return { id: findingId, assignee };
  },
});

export const assignFindings = operation({
  within: "project",
  allow: "file",
  input: z.object({ project: Slug, findingIds: FindingIds, assignee: Assignee }),
  run: (context, { findingIds, assignee }) => assign(context, findingIds, assignee),
});
