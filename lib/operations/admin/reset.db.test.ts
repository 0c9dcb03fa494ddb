import { afterEach, expect, test, vi } from "vitest";
import { streamEvents } from "@/lib/api/stream-events";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { type BoardScene, makeBoardScene } from "@/test/board-scene";
import { outcome } from "@/test/outcome";
import { readFinding } from "../findings/read-finding";
import { acceptInvitation } from "../invitations/accept-invitation";
import { createInvitation } from "../invitations/create-invitation";
import { changePassword } from "../people/change-password";
import { addMember } from "../projects/add-member";
import { createProject } from "../projects/create-project";
import { readProject } from "../projects/read-project";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { changeAccount } from "./change-account";
import { resetPassword } from "./reset-password";

const password = "a fresh start";
const passDays = (days: number) => vi.setSystemTime(Date.now() + days * 24 * 60 * 60 * 1000);
afterEach(() => vi.useRealTimers());

const markOn = async ({ viewer }: BoardScene, findingId: string) =>
  unwrap(await readFinding(viewer, { findingId })).tolerance.reset;

async function decide(scene: BoardScene, by = scene.auditor) {
  const findingId = await scene.file({ severity: "low" });
  unwrap(await tolerateFinding(by, { findingId, reason: "Only staff can reach it." }));
  return findingId;
}

test("a reset shows beside the next decision however late, and for 30 days from it, whatever the password", async () => {
  const scene = await makeBoardScene();
  const { admin, auditor } = scene;
  const before = await decide(scene);
  unwrap(await resetPassword(admin, { userId: auditor.id, password }));
  const { resetAt } = await db().user.findUniqueOrThrow({ where: { id: auditor.id } });
  unwrap(await changePassword(auditor, { currentPassword: password, password: "one of my own" }));
  expect(await markOn(scene, before)).toBeNull();
  expect(await markOn(scene, await decide(scene, await scene.addPerson(["auditor"])))).toBeNull();

  passDays(100);
  const first = await decide(scene);
  passDays(29);
  const second = await decide(scene);
  passDays(2);
  const third = await decide(scene);
  const mark = { at: resetAt, by: "Admin" };
  expect(await Promise.all([first, second, third].map((id) => markOn(scene, id)))).toEqual([mark, mark, null]);
});

test("a project that is joined after the reset is told of it, by every way in", async () => {
  const [adding, inviting] = [await makeBoardScene(), await makeBoardScene()];
  const { admin, outsider } = adding;
  unwrap(await resetPassword(admin, { userId: outsider.id, password }));
  unwrap(await addMember(admin, { project: adding.project, email: outsider.email, roles: ["auditor"] }));
  const { path } = unwrap(await createInvitation(inviting.owner, { project: inviting.project, roles: ["auditor"] }));
  unwrap(await acceptInvitation(outsider, { token: path.split("/").at(-1) }));
  unwrap(await createProject(outsider, { name: "Their own" }));

  expect(await db().ledgerEntry.count({ where: { subjectId: outsider.id, kind: "member.reset-earlier" } })).toBe(3);
  expect(await markOn(inviting, await decide(inviting, outsider))).toMatchObject({ by: "Admin" });
});

test("a reset revokes tokens when asked to, and is not for one's own account", async () => {
  const { project, projectId, admin, engineer, tokens } = await makeBoardScene();
  unwrap(await resetPassword(admin, { userId: engineer.id, password }));
  expect(await outcome(readProject(tokens.read, { project }))).toBe("ok");
  unwrap(await resetPassword(admin, { userId: engineer.id, password, revokeTokens: true }));
  expect(await outcome(readProject(tokens.read, { project }))).toBe("unauthenticated");
  expect(await db().ledgerEntry.count({ where: { projectId, kind: "token.revoked" } })).toBe(4);
  expect(await outcome(resetPassword(admin, { userId: admin.id, password }))).toBe("own-reset");
});

test.each([
  ["a reset", ({ admin, engineer }) => resetPassword(admin, { userId: engineer.id, password })],
  ["disabling", ({ admin, engineer }) => changeAccount(admin, { userId: engineer.id, disabled: true })],
])("%s closes the account's open stream, with no help from its keep-alive", async (_, end) => {
  const scene = await makeBoardScene();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const { body } = await streamEvents({ userId: scene.engineer.id, sessionEpoch: 0 }, scene.project, null);
  const events = body.pipeThrough(new TextDecoderStream()).values();
  expect((await events.next()).value).toContain("sequence");
  unwrap(await end(scene));
  expect((await Array.fromAsync(events)).at(-1)).toContain("event: signed-out");
});
