import { db } from "@/lib/db/client";
import type { Role } from "@/lib/domain/access";
import { unwrap } from "@/lib/domain/refusal";
import { personSignature } from "@/lib/domain/signature";
import { addMember } from "@/lib/operations/projects/add-member";
import { createProject } from "@/lib/operations/projects/create-project";

async function makeAccount(project: string, name: string, admin = false) {
  const email = `${name.toLowerCase()}@${project}.example.test`;
  const { id } = await db().user.create({ data: { name, email, admin, passwordHash: "", createdAt: new Date() } });
  return { userId: id, id, name, email, by: personSignature({ id, name }) };
}

/** A project and its people. `owner` made it, and so holds every role. */
export async function makeTeam(project: string) {
  const owner = await makeAccount(project, "Owner", true);
  const { id: projectId } = unwrap(await createProject(owner, { slug: project, name: "Back office" }));
  async function join(name: string, role: Role) {
    const person = await makeAccount(project, name);
    unwrap(await addMember(owner, { project, email: person.email, roles: [role] }));
    return person;
  }
  return {
    ...{ project, projectId, owner },
    writer: await join("Writer", "engineer"),
    checker: await join("Checker", "engineer"),
    auditor: await join("Auditor", "auditor"),
  };
}

export type Team = Awaited<ReturnType<typeof makeTeam>>;
