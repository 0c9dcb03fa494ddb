import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { outcome } from "@/test/outcome";
import { makePerson, makeScene } from "@/test/scene";
import { checkPassword } from "../people/check-password";
import { findSessionAccount } from "../people/find-session-account";
import { readProject } from "../projects/read-project";
import { changeAccount } from "./change-account";
import { createAccount } from "./create-account";
import { listAccounts } from "./list-accounts";
import { resetPassword } from "./reset-password";

test("two admins who step down at once leave one", async () => {
  await db().user.updateMany({ data: { admin: false } });
  const admins = [await makePerson("One", { admin: true }), await makePerson("Two", { admin: true })];
  const ends = admins.map((admin) =>
    outcome(changeAccount(admin, { userId: admin.id, admin: false, disabled: false })),
  );
  expect((await Promise.all(ends)).sort()).toEqual(["last-admin", "ok"]);
});

test("only an admin manages accounts", async () => {
  const { owner, engineer, tokens } = await makeScene();
  const password = "long enough";
  expect(await outcome(listAccounts(owner, {}))).toBe("needs-admin");
  expect(await outcome(listAccounts(tokens.ci, {}))).toBe("needs-person");
  expect(await outcome(createAccount(owner, { name: "N", email: "n@example.test", password }))).toBe("needs-admin");
  expect(await outcome(resetPassword(owner, { userId: engineer.id, password }))).toBe("needs-admin");
  expect(await outcome(changeAccount(owner, { userId: owner.id, admin: true, disabled: false }))).toBe("needs-admin");
});

test("disabling stops a person and their tokens; enabling revives no session", async () => {
  const { project, admin, engineer, tokens } = await makeScene();
  const disable = (disabled: boolean) => changeAccount(admin, { userId: engineer.id, admin: false, disabled });
  unwrap(await disable(true));
  expect(await outcome(readProject(engineer, { project }))).toBe("unauthenticated");
  expect(await outcome(readProject(tokens.read, { project }))).toBe("unauthenticated");
  unwrap(await disable(false));
  expect(await outcome(readProject(tokens.read, { project }))).toBe("ok");
  expect(await findSessionAccount({ sub: engineer.id, sessionEpoch: 0 })).toBeNull();
});

test("a reset password works, and the person's project is told who reset it", async () => {
  const { projectId, admin, auditor } = await makeScene();
  unwrap(await resetPassword(admin, { userId: auditor.id, password: "a fresh start" }));
  expect(await outcome(checkPassword({ email: auditor.email, password: "a fresh start" }))).toBe("ok");
  expect(await db().ledgerEntry.findMany({ where: { projectId, kind: "member.password-reset" } })).toMatchObject([
    { subjectId: auditor.id, by: { id: admin.id } },
  ]);
});
