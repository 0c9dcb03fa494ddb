import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { inOrder, isActingOwner } from "@/lib/domain/people/members";
import { query } from "../operation";
import { findMembers } from "../projects/members";

/** Those that can still be taken. */
export const listInvitations = query({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug }),
  async run({ tx, now, project }) {
    const owners = (await findMembers(tx, project.id)).filter(isActingOwner).map(({ userId }) => userId);
    const rows = await tx.invitation.findMany({
      where: {
        projectId: project.id,
        usedAt: null,
        revokedAt: null,
        expiresAt: { gt: now },
        invitedById: { in: owners },
      },
      select: { id: true, roles: true, email: true, expiresAt: true },
      orderBy: { createdAt: "asc" },
    });
    return { invitations: rows.map((row) => ({ ...row, roles: inOrder(row.roles) })) };
  },
});
