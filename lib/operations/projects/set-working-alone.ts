import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";

/** An admin's to change, and only in a project of which they are a member: to them too, no other exists. */
export const setWorkingAlone = operation({
  within: "project",
  allow: "member",
  input: z.object({ project: Slug, workingAlone: z.boolean() }),
  async run({ tx, actor, project, record }, { workingAlone }) {
    if (!actor.person.admin) refuse("needs-admin");
    const { count } = await tx.project.updateMany({
      where: { id: project.id, workingAlone: !workingAlone },
      data: { workingAlone },
    });
    if (count > 0) record({ kind: "project.working-alone-changed", data: { workingAlone } });
    return { workingAlone };
  },
});
