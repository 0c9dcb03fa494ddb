import { z } from "zod";
import { Id, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";
import { lockMembersAsOwner } from "../projects/members";

export const withdrawInvitation = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, id: Id }),
  async run(context, { id }) {
    const { tx, now, project, record } = context;
    await lockMembersAsOwner(context);
    const invitation = (await tx.invitation.findFirst({ where: { id, projectId: project.id } })) ?? refuse("not-found");
    if (invitation.usedAt) refuse("invitation-dead", { state: "used" });
    if (!invitation.revokedAt) {
      await tx.invitation.update({ where: { id }, data: { revokedAt: now } });
      record({ kind: "invitation.withdrawn", subjectId: id });
    }
    return { id };
  },
});
