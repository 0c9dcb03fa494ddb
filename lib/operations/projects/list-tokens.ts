import { z } from "zod";
import { may, type PersonActor, type Scope } from "@/lib/domain/access";
import { Slug } from "@/lib/domain/input";
import { query } from "../operation";

/** An owner manages every token of the project; anyone else, their own. */
export const managedBy = (actor: PersonActor) => (may(actor, "own") ? {} : { ownerId: actor.person.id });

export const listTokens = query({
  within: "project",
  allow: "member",
  input: z.object({ project: Slug }),
  async run({ tx, now, actor, project }) {
    const rows = await tx.token.findMany({
      where: { projectId: project.id, revokedAt: null, ...managedBy(actor) },
      select: {
        id: true,
        name: true,
        scope: true,
        createdAt: true,
        expiresAt: true,
        lastUsedAt: true,
        owner: { select: { name: true } },
      },
      orderBy: { createdAt: "asc" },
    });
    const tokens = rows.map((row) => ({
      ...row,
      scope: row.scope as Scope,
      expired: row.expiresAt !== null && row.expiresAt <= now,
    }));
    return { tokens };
  },
});
