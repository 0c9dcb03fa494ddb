import { describe, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { snapshot } from "@/lib/db/transact";
import type { Permission } from "@/lib/domain/access";
import { resultOf, unwrap } from "@/lib/domain/refusal";
import { outcome, tally } from "@/test/outcome";
import { makeScene } from "@/test/scene";
import { authorize, type Caller } from "../authorize";
import { createHeist } from "../heists/create-heist";
import { addMember } from "./add-member";
import { changeRoles } from "./change-roles";
import { createProject } from "./create-project";
import { createToken } from "./create-token";
import { listTokens } from "./list-tokens";
import { readProject } from "./read-project";
import { readProjectConstitution } from "./read-project-constitution";
import { removeMember } from "./remove-member";
import { revokeToken } from "./revoke-token";
import { setConstitution } from "./set-constitution";
import { setWorkingAlone } from "./set-working-alone";
import { updateProject } from "./update-project";

const PERMISSIONS: Permission[] = ["read", "member", "own", "implement", "check", "file", "seat", "tolerate"];

async function rightsOf(caller: Caller, project: string) {
  const asked = PERMISSIONS.map((allow) =>
    resultOf(() => snapshot((tx) => authorize(tx, caller, { within: "project", allow }, { project }))),
  );
  const results = await Promise.all(asked);
  return PERMISSIONS.filter((_, index) => results[index].ok).join(" ");
}

test("each role and each scope has its own rights and no more", async () => {
  const { project, owner, engineer, auditor, viewer, outsider, tokens } = await makeScene();
  const rights: Record<string, string> = {};
  for (const [name, caller] of Object.entries({ owner, engineer, auditor, viewer, outsider, ...tokens })) {
    rights[name] = await rightsOf(caller, project);
  }
  expect(rights).toEqual({
    owner: "read member own implement check file seat",
    engineer: "read member implement check file seat",
    auditor: "read member check file tolerate",
    viewer: "read member",
    outsider: "",
    read: "read",
    implement: "read implement file",
    check: "read check file",
    seat: "read seat",
    ci: "read check file",
  });
});

describe("a token", () => {
  test("has no more rights than its owner has now, and does not return with them", async () => {
    const { project, owner, engineer, tokens } = await makeScene();
    unwrap(await changeRoles(owner, { project, userId: engineer.id, roles: ["viewer"] }));
    expect(await rightsOf(tokens.implement, project)).toBe("read");
    unwrap(await removeMember(owner, { project, userId: engineer.id }));
    unwrap(await addMember(owner, { project, email: engineer.email, roles: ["engineer"] }));
    expect(await outcome(readProject(tokens.implement, { project }))).toBe("unauthenticated");
  });

  test("sees only its own project, even among its owner's", async () => {
    const { engineer, tokens } = await makeScene();
    const { slug } = unwrap(await createProject(engineer, { name: "Another" }));
    expect(await outcome(readProject(tokens.read, { project: slug }))).toBe("not-found");
  });

  test("is made only by a person who holds its rights", async () => {
    const { project, owner, engineer, auditor, tokens } = await makeScene();
    const make = (caller: Caller, scope, ci = false) => outcome(createToken(caller, { project, name: "T", scope, ci }));
    expect(await make(auditor, "implement")).toBe("needs-role");
    expect(await make(engineer, "check", true)).toBe("needs-role");
    expect(await make(owner, "implement", true)).toBe("ci-token-scope");
    expect(await make(tokens.check, "read")).toBe("needs-person");
  });

  test("is listed and revoked by its owner or the project's", async () => {
    const { project, owner, engineer, auditor, tokens } = await makeScene();
    const count = async (caller: Caller) => unwrap(await listTokens(caller, { project })).tokens.length;
    expect([await count(owner), await count(engineer), await count(auditor)]).toEqual([5, 4, 0]);
    expect(await outcome(revokeToken(engineer, { project, id: tokens.ci.id }))).toBe("not-found");
    unwrap(await revokeToken(owner, { project, id: tokens.read.id }));
    expect(await outcome(readProject(tokens.read, { project }))).toBe("unauthenticated");
  });
});

describe("an owner", () => {
  test("remains when the last two step down at once", async () => {
    const { project, admin, owner } = await makeScene();
    const calls = [
      changeRoles(admin, { project, userId: admin.id, roles: ["viewer"] }),
      removeMember(owner, { project, userId: owner.id }),
    ];
    expect(await tally(calls)).toEqual({ ok: 1, "last-owner": 1 });
  });

  test("remains when the last two remove each other at once", async () => {
    const { project, projectId, admin, owner } = await makeScene();
    const calls = [
      removeMember(admin, { project, userId: owner.id }),
      removeMember(owner, { project, userId: admin.id }),
    ];
    expect(await tally(calls)).toEqual({ ok: 1, "not-found": 1 });
    expect(await db().member.count({ where: { projectId, roles: { has: "owner" } } })).toBe(1);
  });

  test("stays one while they are the Don of an unfinished heist", async () => {
    const { project, admin, owner } = await makeScene();
    unwrap(await createHeist(owner, { project, objective: "Sell tickets" }));
    expect(await outcome(removeMember(admin, { project, userId: owner.id }))).toBe("still-the-don");
  });
});

test("projects of one name made at once get different slugs", async () => {
  const { owner } = await makeScene();
  const made = await Promise.all([1, 2, 3].map(() => createProject(owner, { name: "Twin Peaks" })));
  expect(made.map((result) => unwrap(result).slug).sort()).toEqual(["twin-peaks", "twin-peaks-2", "twin-peaks-3"]);
});

test("only an admin changes working alone, and each change is in the ledger", async () => {
  const { project, projectId, admin, owner } = await makeScene();
  expect(await outcome(setWorkingAlone(owner, { project, workingAlone: true }))).toBe("needs-admin");
  for (const workingAlone of [true, true, false]) unwrap(await setWorkingAlone(admin, { project, workingAlone }));
  const entries = await db().ledgerEntry.findMany({
    where: { projectId, kind: "project.working-alone-changed" },
    orderBy: { sequence: "asc" },
  });
  expect(entries.map(({ data }) => data)).toEqual([{ workingAlone: true }, { workingAlone: false }]);
});

test("bad settings are refused and change nothing", async () => {
  const { project, owner, viewer } = await makeScene();
  unwrap(await setConstitution(owner, { project, constitution: "- Never log a password.\r\n" }));
  const constitution = "あ".repeat(700_000);
  expect(await outcome(setConstitution(owner, { project, constitution }))).toBe("too-many-bytes");
  expect(await outcome(updateProject(owner, { project, name: "New", timeZone: "Mars/Base" }))).toBe("not-a-time-zone");
  expect(unwrap(await readProject(viewer, { project })).name).toBe("Project");
  expect(unwrap(await readProjectConstitution(viewer, { project }))).toEqual({
    constitution: "- Never log a password.\n",
    commandments: [],
    constraints: ["Never log a password."],
  });
});
