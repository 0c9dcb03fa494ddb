import { z } from "zod";
import { inOrder } from "@/lib/domain/people/members";
import { accountQuery } from "../operation";

export const listProjects = accountQuery({
  allow: "person",
  input: z.object({}),
  async run({ tx, person }) {
    const heists = { where: { status: "active" } };
    const rows = await tx.member.findMany({
      where: { userId: person.id },
      select: {
        roles: true,
        project: {
          select: { slug: true, name: true, sample: true, workingAlone: true, _count: { select: { heists } } },
        },
      },
      orderBy: [{ project: { sample: "asc" } }, { createdAt: "desc" }],
    });
    return {
      projects: rows.map(({ roles, project: { _count, ...project } }) => ({
        ...project,
        roles: inOrder(roles),
        activeHeists: _count.heists,
      })),
    };
  },
});
