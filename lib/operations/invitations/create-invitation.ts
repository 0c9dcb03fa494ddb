import { z } from "zod";
import { daysFrom } from "@/lib/domain/days";
import { maybe, Slug } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { Email } from "@/lib/domain/people/account";
import { INVITATION_DAYS } from "@/lib/domain/people/invitation";
import { Roles } from "@/lib/domain/people/members";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";
import { newSecret } from "../people/new-secret";

export const createInvitation = operation({
  within: "project",
  allow: "own",
  input: z.object({
    project: Slug,
    roles: Roles,
    email: maybe(Email),
    language: maybe(z.enum(LANGUAGES)),
    heist: maybe(Slug),
  }),
  async run({ tx, now, actor, project, record }, { roles, email = null, language = project.language, heist }) {
    const projectId = project.id;
    const landing =
      heist === undefined
        ? null
        : ((await tx.heist.findFirst({ where: { projectId, slug: heist }, select: { id: true } })) ??
          refuse("not-found", { field: "heist" }));
    const { secret, tokenHash } = newSecret();
    const expiresAt = daysFrom(now, INVITATION_DAYS);
    const sent = { invitedById: actor.person.id, createdAt: now, expiresAt };
    const { id } = await tx.invitation.create({
      data: { projectId, tokenHash, roles, language, email, heistId: landing?.id, ...sent },
    });
    record({ kind: "invitation.created", subjectId: id, data: { roles, email } });
    return { id, path: `/invite/${secret}`, expiresAt };
  },
});
