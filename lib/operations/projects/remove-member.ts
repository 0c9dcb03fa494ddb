import { z } from "zod";
import { Id, Slug } from "@/lib/domain/input";
import { signatureOf } from "@/lib/domain/signature";
import { operation } from "../operation";
import { holdQueues } from "../tolerance/request-queue";
import { withdrawMotions } from "../tolerance/withdraw-motions";
import { lockForChange } from "./members";

export const removeMember = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, userId: Id }),
  async run(context, { userId }) {
    const { tx, now, project, record } = context;
    const projectId = project.id;
    const reorderQueues = await holdQueues(context, { id: project.id });
    const { name, email, roles } = await lockForChange(context, userId, []);
    await tx.member.delete({ where: { projectId_userId: { projectId, userId } } });
    await tx.finding.updateMany({ where: { projectId, assigneeId: userId }, data: { assigneeId: null } });
    // Otherwise these would come back to life if the person joined again.
    const revoke = { data: { revokedAt: now } };
    await tx.token.updateMany({ where: { projectId, ownerId: userId, revokedAt: null }, ...revoke });
    await tx.invitation.updateMany({
      where: { projectId, invitedById: userId, usedAt: null, revokedAt: null },
      ...revoke,
    });
    record({ kind: "member.removed", subjectId: userId, data: { name, email, roles } });
    await withdrawMotions(context, signatureOf(context.actor), { personId: userId, projectId });
    await reorderQueues();
    return { userId };
  },
});
