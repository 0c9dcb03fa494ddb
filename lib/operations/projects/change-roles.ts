import { z } from "zod";
import { Id, Slug } from "@/lib/domain/input";
import { Roles } from "@/lib/domain/people/members";
import { operation } from "../operation";
import { holdQueues } from "../tolerance/request-queue";
import { lockForChange } from "./members";

export const changeRoles = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, userId: Id, roles: Roles }),
  async run(context, { userId, roles }) {
    const { tx, project, record } = context;
    const reorderQueues = await holdQueues(context, { id: project.id });
    const { name, email, roles: from } = await lockForChange(context, userId, roles);
    if (from.join() !== roles.join()) {
      await tx.member.update({ where: { projectId_userId: { projectId: project.id, userId } }, data: { roles } });
      record({ kind: "member.roles-changed", subjectId: userId, data: { name, from, to: roles } });
    }
    await reorderQueues();
    return { userId, name, email, roles };
  },
});
