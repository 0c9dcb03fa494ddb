import { z } from "zod";
import { may, rightsTo, SCOPES } from "@/lib/domain/access";
import { line, orElse, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";
import { newSecret } from "../people/new-secret";

export const createToken = operation({
  within: "project",
  allow: "member",
  input: z.object({
    project: Slug,
    name: line(100),
    scope: z.enum(SCOPES),
    /** Belongs to the project and counts as no person. */
    ci: orElse(z.boolean(), false),
    expiresAt: z.iso
      .datetime({ offset: true })
      .nullish()
      .transform((text) => (text ? new Date(text) : null)),
  }),
  async run({ tx, now, actor, project, record }, { name, scope, ci, expiresAt }) {
    // Each scope carries the permission of the same name.
    const permission = ci ? "own" : scope;
    if (!may(actor, permission)) refuse("needs-role", { permission, roles: rightsTo(permission).roles.join(", ") });
    if (ci && scope !== "check") refuse("ci-token-scope", { field: "scope" });
    if (expiresAt && expiresAt <= now) refuse("not-in-future", { field: "expiresAt", actual: expiresAt.toISOString() });

    const ownerId = ci ? null : actor.person.id;
    const { secret, tokenHash } = newSecret("sekisho_");
    const { id } = await tx.token.create({
      data: { projectId: project.id, ownerId, name, scope, tokenHash, expiresAt, createdAt: now },
    });
    record({
      kind: "token.created",
      subjectId: id,
      data: { name, scope, ci, expiresAt: expiresAt?.toISOString() ?? null },
    });
    return { id, name, scope, ci, expiresAt, token: secret };
  },
});
