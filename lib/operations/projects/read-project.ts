import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { query } from "../operation";

export const readProject = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run({ tx, project, actor }) {
    const head = await tx.ledgerHead.findUnique({ where: { projectId: project.id }, select: { sequence: true } });
    return { ...project, roles: actor.roles, sequence: head?.sequence ?? 0 };
  },
});
