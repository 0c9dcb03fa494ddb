import type { Tx } from "@/lib/db/client";
import { invitationState } from "@/lib/domain/people/invitation";
import { inOrder, isActingOwner } from "@/lib/domain/people/members";
import { refuse } from "@/lib/domain/refusal";
import { sha256 } from "@/lib/domain/sha256";
import { findMembers } from "../projects/members";

export async function findInvitation(tx: Tx, token: string, now: Date) {
  const row = await tx.invitation.findUnique({
    where: { tokenHash: sha256(token) },
    include: {
      project: { select: { slug: true, name: true } },
      heist: { select: { slug: true } },
      invitedBy: { select: { name: true } },
    },
  });
  if (!row) return refuse("not-found");
  const members = await findMembers(tx, row.projectId);
  const senderStillOwns = members.some((member) => member.userId === row.invitedById && isActingOwner(member));
  return { ...row, members, roles: inOrder(row.roles), state: invitationState(row, senderStillOwns, now) };
}

/** The invitation, if this address can take it now. */
export async function findOpenInvitation(tx: Tx, token: string, email: string, now: Date) {
  const invitation = await findInvitation(tx, token, now);
  if (invitation.state !== "open") refuse("invitation-dead", { state: invitation.state });
  if (invitation.email !== null && invitation.email !== email) refuse("invitation-for-another", { field: "email" });
  return invitation;
}
