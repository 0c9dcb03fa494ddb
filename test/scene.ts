import { randomBytes } from "node:crypto";
import { db } from "@/lib/db/client";
import type { Role, Scope } from "@/lib/domain/access";
import type { Language } from "@/lib/domain/language";
import { unwrap } from "@/lib/domain/refusal";
import type { Caller } from "@/lib/operations/authorize";
import { addMember } from "@/lib/operations/projects/add-member";
import { createProject } from "@/lib/operations/projects/create-project";
import { createToken } from "@/lib/operations/projects/create-token";

const unique = () => randomBytes(5).toString("hex");

/** A Caller with its account's facts. It has no password, since hashing one would slow every test. */
export async function makePerson(name: string, { admin = false } = {}) {
  const email = `${name.toLowerCase().replace(/\W+/g, "-")}-${unique()}@example.test`;
  const { id } = await db().user.create({ data: { name, email, admin, passwordHash: "", createdAt: new Date() } });
  return { userId: id, id, name, email };
}

/** A fresh project with one caller of every kind. `admin` made it, and so holds every role. */
export async function makeScene(options: { workingAlone?: boolean; language?: Language; timeZone?: string } = {}) {
  const admin = await makePerson("Admin", { admin: true });
  const project = `project-${unique()}`;
  const { id: projectId } = unwrap(await createProject(admin, { slug: project, name: "Project", ...options }));

  async function addPerson(roles: Role[], name = `Another ${roles.join(" and ")}`) {
    const person = await makePerson(name);
    unwrap(await addMember(admin, { project, email: person.email, roles }));
    return person;
  }

  async function addToken(owner: Caller, scope: Scope, ci = false) {
    const name = ci ? "CI" : `${scope} token`;
    const { token, id } = unwrap(await createToken(owner, { project, name, scope, ci }));
    return { token, id, name };
  }

  const owner = await addPerson(["owner"], "Owner");
  const engineer = await addPerson(["engineer"], "Engineer");
  return {
    project,
    projectId,
    admin,
    owner,
    engineer,
    auditor: await addPerson(["auditor"], "Auditor"),
    viewer: await addPerson(["viewer"], "Viewer"),
    outsider: await makePerson("Outsider"),
    tokens: {
      read: await addToken(engineer, "read"),
      implement: await addToken(engineer, "implement"),
      check: await addToken(engineer, "check"),
      seat: await addToken(engineer, "seat"),
      ci: await addToken(owner, "check", true),
    },
    addPerson,
    addToken,
  };
}

export type Scene = Awaited<ReturnType<typeof makeScene>>;
