import { z } from "zod";
import { Id, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";
import { managedBy } from "./list-tokens";

export const revokeToken = operation({
  within: "project",
  allow: "member",
  input: z.object({ project: Slug, id: Id }),
  async run({ tx, now, actor, project, record }, { id }) {
    const [token] = await tx.token.updateManyAndReturn({
      where: { id, projectId: project.id, revokedAt: null, ...managedBy(actor) },
      data: { revokedAt: now },
      select: { name: true, scope: true },
    });
    record({ kind: "token.revoked", subjectId: id, data: token ?? refuse("not-found") });
    return { id };
  },
});
