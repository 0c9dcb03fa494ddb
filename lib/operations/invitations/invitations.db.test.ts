import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { outcome, tally } from "@/test/outcome";
import { makePerson, makeScene } from "@/test/scene";
import { changeRoles } from "../projects/change-roles";
import { readProject } from "../projects/read-project";
import { acceptInvitation } from "./accept-invitation";
import { createInvitation } from "./create-invitation";
import { joinByInvitation } from "./join-by-invitation";
import { listInvitations } from "./list-invitations";
import { readInvitation } from "./read-invitation";
import { withdrawInvitation } from "./withdraw-invitation";

async function invited(options: { email?: string } = {}) {
  const scene = await makeScene();
  const { project, owner } = scene;
  const { id, path, expiresAt } = unwrap(await createInvitation(owner, { project, roles: ["auditor"], ...options }));
  return { ...scene, id, expiresAt, token: path.replace("/invite/", "") };
}

const newcomer = (email: string) => ({ name: "Newcomer", email, password: "long enough" });
const dead = (state: string) => ({ ok: false, refusal: { code: "invitation-dead", values: { state } } });

afterEach(() => vi.useRealTimers());

test("a link that many use at once lets one in", async () => {
  const { token, projectId } = await invited();
  const people = await Promise.all(Array.from({ length: 8 }, () => makePerson("Guest")));
  expect(await tally(people.map((person) => acceptInvitation(person, { token })))).toEqual({
    ok: 1,
    "invitation-dead": 7,
  });
  expect(await db().member.count({ where: { projectId, user: { name: "Guest" } } })).toBe(1);
  expect(await readInvitation(token)).toEqual(dead("used"));
});

test("those who lose the race for a link get no account", async () => {
  const { token } = await invited();
  const calls = [1, 2, 3].map((count) => joinByInvitation({ token, ...newcomer(`racer${count}@example.test`) }));
  expect(await tally(calls)).toEqual({ ok: 1, "invitation-dead": 2 });
  expect(await db().user.count({ where: { email: { startsWith: "racer" } } })).toBe(1);
});

test("a refusal leaves the link open", async () => {
  const { token, outsider, auditor } = await invited();
  expect(await outcome(joinByInvitation({ token, ...newcomer(outsider.email) }))).toBe("email-taken");
  expect(await outcome(acceptInvitation(auditor, { token }))).toBe("already-member");
  expect(await outcome(acceptInvitation(outsider, { token }))).toBe("ok");
});

test("a link for one address takes no other", async () => {
  const { token, outsider } = await invited({ email: "Named@example.test" });
  expect(await outcome(acceptInvitation(outsider, { token }))).toBe("invitation-for-another");
  expect(await outcome(joinByInvitation({ token, ...newcomer("else@example.test") }))).toBe("invitation-for-another");
  expect(await outcome(joinByInvitation({ token, ...newcomer("named@example.test") }))).toBe("ok");
});

test("a member keeps their roles and gains the new one", async () => {
  const { token, project, engineer } = await invited();
  unwrap(await acceptInvitation(engineer, { token }));
  expect(unwrap(await readProject(engineer, { project })).roles).toEqual(["engineer", "auditor"]);
});

test("a link ends when it expires, is withdrawn, or its sender is no longer an owner", async () => {
  const withdrawn = await invited();
  unwrap(await withdrawInvitation(withdrawn.owner, { project: withdrawn.project, id: withdrawn.id }));
  const orphaned = await invited();
  unwrap(
    await changeRoles(orphaned.admin, { project: orphaned.project, userId: orphaned.owner.id, roles: ["viewer"] }),
  );
  for (const { token, outsider, admin, project } of [withdrawn, orphaned]) {
    expect(await acceptInvitation(outsider, { token })).toEqual(dead("withdrawn"));
    expect(unwrap(await listInvitations(admin, { project })).invitations).toEqual([]);
  }

  const { token, outsider, expiresAt } = await invited();
  vi.setSystemTime(expiresAt);
  expect(await acceptInvitation(outsider, { token })).toEqual(dead("expired"));
});

test("only an owner invites, and the link itself is stored nowhere", async () => {
  const { token, project, projectId, engineer } = await invited();
  expect(await outcome(createInvitation(engineer, { project, roles: ["owner"] }))).toBe("needs-role");
  const stored = await db().project.findUnique({
    where: { id: projectId },
    include: { invitations: true, ledger: true },
  });
  expect(stored.invitations).toHaveLength(1);
  expect(JSON.stringify(stored)).not.toContain(token);
});
