import { snapshot } from "@/lib/db/transact";
import { refuse } from "@/lib/domain/refusal";
import { authorize, type Caller, identify } from "../authorize";

/** The project and the scope that a token implies. It refuses as any read of that project would. */
export function tokenHolder(caller: Caller) {
  return snapshot(async (tx) => {
    const { token, person } = await identify(tx, caller);
    if (!token) return refuse("unauthenticated");
    const { slug } = await tx.project.findUniqueOrThrow({ where: { id: token.projectId }, select: { slug: true } });
    const { project } = await authorize(tx, caller, { within: "project", allow: "read" }, { project: slug });
    return { project, scope: token.scope, hasOwner: person !== null };
  });
}
