import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";
import { holdQueues } from "../tolerance/request-queue";

/** An admin's to change, and only in a project of which they are a member: to them too, no other exists. */
export const setWorkingAlone = operation({
  within: "project",
  allow: "member",
  input: z.object({ project: Slug, workingAlone: z.boolean() }),
  async run({ tx, now, actor, project, record }, { workingAlone }) {
    if (!actor.person.admin) refuse("needs-admin");
    const reorderQueues = await holdQueues({ tx, now }, { id: project.id });
    const { count } = await tx.project.updateMany({
      where: { id: project.id, workingAlone: !workingAlone },
      data: { workingAlone },
    });
    if (count > 0) record({ kind: "project.working-alone-changed", data: { workingAlone } });
    await reorderQueues();
    return { workingAlone };
  },
});
