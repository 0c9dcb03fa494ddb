import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { Email } from "@/lib/domain/people/account";
import { Roles } from "@/lib/domain/people/members";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { operation } from "../operation";
import { tellEarlierReset } from "../people/tell-earlier-reset";
import { lockMembersAsOwner } from "./members";

export const addMember = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, email: Email, roles: Roles }),
  async run(context, { email, roles }) {
    const { tx, now, project, record } = context;
    const members = await lockMembersAsOwner(context);
    const { id: userId, name } =
      (await tx.user.findFirst({ where: { email, disabledAt: null }, select: { id: true, name: true } })) ??
      refuse("no-such-account", { field: "email", email });
    if (members.some((member) => member.userId === userId)) refuse("already-member", { field: "email", name });

    await tx.member.create({ data: { projectId: project.id, userId, roles, createdAt: now } });
    record({ kind: "member.added", subjectId: userId, data: { name, email, roles } });
    await tellEarlierReset(context, project.id, userId, signatureOf(context.actor));
    return { userId, name, email, roles };
  },
});
