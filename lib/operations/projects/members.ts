import type { Tx } from "@/lib/db/client";
import { checkStepsDown, inOrder, isActingOwner, type Membership } from "@/lib/domain/people/members";
import { refuse } from "@/lib/domain/refusal";
import type { Context } from "../operation";

export async function findMembers(tx: Tx, projectId: string): Promise<Membership[]> {
  const rows = await tx.member.findMany({
    where: { projectId },
    select: { userId: true, roles: true, user: { select: { name: true, email: true, disabledAt: true } } },
    orderBy: [{ createdAt: "asc" }, { userId: "asc" }],
  });
  return rows.map(({ userId, roles, user: { name, email, disabledAt } }) => ({
    userId,
    name,
    email,
    roles: inOrder(roles),
    disabled: disabledAt !== null,
  }));
}

/** The members, whose roles then stay as they are until this transaction ends. */
export async function lockMembers(tx: Tx, projectId: string): Promise<Membership[]> {
  await tx.$executeRaw`SELECT FROM "Member" WHERE "projectId" = ${projectId} ORDER BY "userId" FOR UPDATE`;
  return findMembers(tx, projectId);
}

/** As `lockMembers`, for an owner, who may have lost that role while waiting for the lock. */
export async function lockMembersAsOwner({ tx, project, actor }: Context<"own">): Promise<Membership[]> {
  const members = await lockMembers(tx, project.id);
  const self = members.find(({ userId }) => userId === actor.person.id) ?? refuse("not-found");
  return isActingOwner(self) ? members : refuse("needs-role", { permission: "own", roles: "owner" });
}

/** Locks a member who is about to hold only `roles`, and refuses if the project cannot spare them as an owner. */
export async function lockForChange(context: Context<"own">, userId: string, roles: readonly string[]) {
  const members = await lockMembersAsOwner(context);
  const member = members.find((other) => other.userId === userId) ?? refuse("not-found");
  if (member.roles.includes("owner") && !roles.includes("owner")) {
    const unfinished = await context.tx.heist.findMany({
      where: { projectId: context.project.id, donId: userId, status: { in: ["active", "tabled"] } },
      select: { title: true },
      orderBy: { createdAt: "asc" },
    });
    checkStepsDown(
      member,
      members,
      unfinished.map(({ title }) => title),
    );
  }
  return member;
}
