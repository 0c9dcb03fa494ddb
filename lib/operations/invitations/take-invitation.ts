import type { Writing } from "@/lib/db/transact";
import type { Person } from "@/lib/domain/access";
import { inOrder } from "@/lib/domain/people/members";
import { refuse } from "@/lib/domain/refusal";
import { personSignature } from "@/lib/domain/signature";
import { tellEarlierReset } from "../people/tell-earlier-reset";
import { lockMembers } from "../projects/members";
import { findOpenInvitation } from "./find-invitation";

/** Uses the link up. A member keeps their roles and gains the invitation's. Returns where the person lands. */
export async function takeInvitation(writing: Writing, token: string, person: Omit<Person, "admin">) {
  const { tx, now, append } = writing;
  const { projectId } = await findOpenInvitation(tx, token, person.email, now);
  // Taking and withdrawing both hold this lock, so the second look is the one that counts.
  await lockMembers(tx, projectId);
  const invitation = await findOpenInvitation(tx, token, person.email, now);

  const { id: userId, name, email } = person;
  const held = invitation.members.find((member) => member.userId === userId)?.roles ?? [];
  const roles = inOrder([...held, ...invitation.roles]);
  if (roles.length === held.length) refuse("already-member", { name });

  await tx.invitation.update({ where: { id: invitation.id }, data: { usedAt: now } });
  await tx.member.upsert({
    where: { projectId_userId: { projectId, userId } },
    create: { projectId, userId, roles, createdAt: now },
    update: { roles },
  });
  append({
    projectId,
    by: personSignature(person),
    kind: "invitation.accepted",
    subjectId: userId,
    data: { name, email, roles, invitationId: invitation.id, invitedBy: invitation.invitedBy.name },
  });
  if (held.length === 0) await tellEarlierReset(writing, projectId, userId, personSignature(person));
  return { project: invitation.project.slug, heist: invitation.heist?.slug ?? null };
}
