import type { Writing } from "@/lib/db/transact";
import type { Actor, Role, Scope } from "@/lib/domain/access";
import type { Language } from "@/lib/domain/language";
import type { Errand } from "@/lib/domain/runs/errand";
import { signatureOf } from "@/lib/domain/signature";
import { PERSON, PROJECT } from "../authorize";
import type { Acting } from "../operation";

/**
 * The context in which a desk calls what an operation would. The actor is whoever holds the run, and otherwise the run
 * itself, with a token's rights in `scope`. A run that implements is on its sender's side, and one that checks on nobody's.
 */
export async function actingFor(writing: Writing, errand: Errand, scope: "check" | "implement"): Promise<Acting> {
  const { tx } = writing;
  const { id, role, projectId, sentBy } = errand;
  const claim = await tx.seatClaim.findFirst({
    where: { runId: id, releasedAt: null },
    select: { personId: true, token: { select: { id: true, name: true, scope: true } } },
  });
  const userId = claim?.personId ?? (scope === "implement" ? sentBy.personId : null);
  const person = userId === null ? null : await tx.user.findUniqueOrThrow({ where: { id: userId }, select: PERSON });
  const member = userId === null ? null : await tx.member.findFirst({ where: { projectId, userId } });
  const roles = (member?.roles ?? []) as Role[];
  const token = claim?.token
    ? { ...claim.token, scope: claim.token.scope as Scope }
    : { id, name: role, scope, run: true };
  const actor: Actor = claim && person && !claim.token ? { token: null, person, roles } : { token, person, roles };

  const project = await tx.project.findUniqueOrThrow({ where: { id: projectId }, select: PROJECT });
  return {
    ...writing,
    actor,
    project: { ...project, language: project.language as Language },
    record: (event) => writing.append({ ...event, projectId, by: signatureOf(actor) }),
  };
}
