import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import {
  GUESS_WINDOW_MS,
  MOST_GUESSES,
  MOST_GUESSES_AT_ACCOUNT,
  MOST_GUESSES_FROM_NETWORK,
} from "@/lib/domain/people/throttle";
import { unwrap } from "@/lib/domain/refusal";
import { outcome, tally } from "@/test/outcome";
import { makePerson } from "@/test/scene";
import { resetPassword } from "../admin/reset-password";
import { addUser } from "./add-user";
import { changePassword } from "./change-password";
import { checkPassword, guessKey } from "./check-password";
import { completeSetup } from "./complete-setup";
import { findSessionAccount } from "./find-session-account";
import { issueSetupLink } from "./issue-setup-link";
import { hashPassword } from "./password-hash";

const password = "rye and caraway";
const account = (name: string) => ({ name, email: `${name}@example.test`, password });

afterEach(() => vi.useRealTimers());

test("set-up links make one admin, however many are used at once", async () => {
  const tokens = [await issueSetupLink(), await issueSetupLink()].map((path) => path?.split("/").at(-1) ?? "");
  expect(await outcome(completeSetup({ ...account("early"), token: "unknown" }))).toBe("setup-link-dead");

  const calls = [...tokens, ...tokens].map((token, index) => completeSetup({ ...account(`admin${index}`), token }));
  expect(await tally(calls)).toEqual({ ok: 1, "setup-link-dead": 3 });
  expect(await db().user.count({ where: { admin: true } })).toBe(1);
  expect(await issueSetupLink()).toBeNull();
});

test("an address is one account in any case or width, and its password is stored salted", async () => {
  unwrap(await addUser(account("mika")));
  unwrap(await addUser(account("noor")));
  expect(await outcome(addUser({ ...account("other"), email: " ＭＩＫＡ@Example.test" }))).toBe("email-taken");
  expect(await outcome(checkPassword({ email: "ＭＩＫＡ@example.test", password }))).toBe("ok");

  const [one, other] = await db().user.findMany({ where: { name: { in: ["mika", "noor"] } } });
  expect(one.passwordHash).toMatch(/^scrypt\$/);
  expect(one.passwordHash).not.toBe(other.passwordHash);
});

test("guesses are throttled, in parallel too, until the window has passed", async () => {
  const { email } = account("guessed");
  unwrap(await addUser(account("guessed")));
  const guesses = Array.from({ length: MOST_GUESSES + 5 }, () => checkPassword({ email, password: "wrong" }));
  expect(await tally(guesses)).toEqual({ "wrong-credentials": MOST_GUESSES, "too-many-guesses": 5 });
  expect(await outcome(checkPassword({ email, password }))).toBe("too-many-guesses");
  expect(await outcome(checkPassword({ email: "nobody@example.test", password }))).toBe("wrong-credentials");

  vi.setSystemTime(Date.now() + GUESS_WINDOW_MS);
  expect(await outcome(checkPassword({ email, password }))).toBe("ok");
});

test("right passwords are never throttled, however many come at once", async () => {
  const passwordHash = await hashPassword(password, { N: 1024, r: 1, p: 1 });
  const { email } = await db().user.create({
    data: { name: "Script", email: "script@example.test", passwordHash, createdAt: new Date() },
  });
  expect(await tally(Array.from({ length: 200 }, () => checkPassword({ email, password })))).toEqual({ ok: 200 });
});

test("a stranger's guesses stop neither another network nor a browser that has signed in before", async () => {
  const { email } = account("target");
  const { id } = unwrap(await addUser(account("target")));
  const attempt = (source, given = password) => outcome(checkPassword({ email, password: given }, source));
  const fastForward = (key, count) => db().rateCount.update({ where: { key }, data: { count } });
  const stranger = { network: "192.0.2.1" };
  expect(await attempt(stranger, "wrong")).toBe("wrong-credentials");

  await fastForward(`guess ${guessKey(email)} from 192.0.2.1`, MOST_GUESSES);
  expect([await attempt(stranger), await attempt({ network: "192.0.2.2" })]).toEqual(["too-many-guesses", "ok"]);

  await fastForward("guesses from 192.0.2.1", MOST_GUESSES_FROM_NETWORK);
  expect(await outcome(checkPassword({ email: "next@example.test", password }, stranger))).toBe("too-many-guesses");

  await fastForward(`guess ${guessKey(email)} anywhere`, MOST_GUESSES_AT_ACCOUNT);
  expect([await attempt({ network: "192.0.2.3" }), await attempt({ browser: "own" })]).toEqual([
    "too-many-guesses",
    "ok",
  ]);

  unwrap(await resetPassword(await makePerson("Admin", { admin: true }), { userId: id, password }));
  expect(await attempt({ network: "192.0.2.3" })).toBe("ok");
});

test("a new password needs the current one, and ends the sessions", async () => {
  const { email } = account("changer");
  const { id } = unwrap(await addUser(account("changer")));
  const session = { sub: id, sessionEpoch: 0 };
  const change = (currentPassword: string) =>
    changePassword({ userId: id }, { currentPassword, password: "spelt loaf" });

  expect(await outcome(change("wrong"))).toBe("wrong-password");
  expect(await findSessionAccount(session)).toMatchObject({ id });
  unwrap(await change(password));
  expect(await findSessionAccount(session)).toBeNull();
  expect(await outcome(checkPassword({ email, password }))).toBe("wrong-credentials");
  expect(await outcome(checkPassword({ email, password: "spelt loaf" }))).toBe("ok");
});
