import { expect, onTestFinished, test, vi } from "vitest";
import { startWorker } from "@/lib/agents/worker";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { later, notify, withChannels } from "@/test/notifying";
import { outcome } from "@/test/outcome";
import { SMTP_LOGIN } from "@/test/receivers";
import { makePerson, makeScene } from "@/test/scene";
import { claimNotification, deliver, forgetOldNotifications } from "./deliver";
import { retryMail, retryNotification } from "./failures";
import { fanOut } from "./fan-out";
import { readMailServer, removeMailServer, setMailServer, testMail } from "./mail-server";
import { addWebhook, changeWebhook, readNotifications, removeWebhook, testWebhook } from "./webhooks";

async function scene() {
  const s = await withChannels(await makeBoardScene());
  const read = async (by = s.admin) => unwrap(await readNotifications(by, { project: s.project }));
  return { ...s, read, failures: async (by = s.admin) => (await read(by)).failures };
}

const idsAt = ({ posts }) => posts.map(({ headers }) => headers["webhook-id"]);

test("with no channel, nothing is queued, and a new channel hears nothing of the past", async () => {
  const board = await makeBoardScene();
  await board.file();
  await notify();
  expect([await db().notification.count(), await db().notificationCursor.count()]).toEqual([0, 0]);
  const s = await withChannels(board);
  await later();
  expect([s.smtp.mails, s.hook.posts]).toEqual([[], []]);
});

test("a worker sends what was written while none ran", async () => {
  const s = await scene();
  await s.file();
  const arrival = new Promise((arrived) => {
    s.hook.answer = (response) => arrived(response.end());
  });
  const worker = await startWorker();
  onTestFinished(() => worker.stop());
  await arrival;
  expect(s.hook.posts).toMatchObject([{ body: { type: "return" } }]);
});

test("several workers at once send each message once", async () => {
  const s = await scene();
  for (let index = 0; index < 5; index++) {
    await s.adopt(`heist-${index}`, `feature-${index}`);
    await s.file({ feature: `feature-${index}` });
  }
  const workers = () => Promise.all([notify(), notify(), notify(), notify()]);
  await workers();
  vi.setSystemTime(Date.now() + 60_000);
  await workers();
  const returns = s.hook.posts.filter(({ body }) => body.type === "return");
  expect([returns.length, s.mailsTo(s.engineer).length]).toEqual([5, 5]);
  expect(new Set(idsAt(s.hook)).size).toBe(s.hook.requests);
});

test("a message whose worker died is taken up, and that worker cannot send it when it wakes", async () => {
  const s = await scene();
  await s.file();
  await fanOut();
  const lost = await claimNotification();
  await later(1);
  expect(s.hook.posts).toEqual([]);
  await later(1);
  await deliver(lost);
  expect(idsAt(s.hook)).toEqual([lost.id]);
});

test("a failure is tried again at growing gaps under one id, then given up, shown, and retried by hand", async () => {
  const s = await scene();
  s.hook.answer = (response) => response.writeHead(503).end();
  await s.file();
  await notify();
  const gaps = [];
  for (let [next] = await s.failures(); next.nextAttemptAt; [next] = await s.failures()) {
    gaps.push((next.nextAttemptAt - Date.now()) / 60_000);
    await later(gaps.at(-1));
  }
  expect(gaps).toEqual([0.5, 2, 10, 30, 60, 180, 360, 720]);
  const [failure] = await s.failures();
  expect(failure).toMatchObject({ kind: "return", to: "Builds", cause: "http-error", detail: "HTTP 503", attempts: 9 });
  expect(await s.failures(s.viewer)).toEqual([{ ...failure, detail: null }]);

  s.hook.answer = (response) => response.end();
  const again = { project: s.project, notificationId: failure.id };
  const neighbour = await makeScene();
  expect(await outcome(retryNotification(neighbour.admin, { ...again, project: neighbour.project }))).toBe("not-found");
  expect(unwrap(await retryNotification(s.owner, again))).toMatchObject({ status: "sent" });
  expect(await outcome(retryNotification(s.owner, again))).toBe("nothing-to-retry");
  expect(idsAt(s.hook)).toEqual(Array(10).fill(failure.id));
  expect(await s.failures()).toEqual([]);

  await forgetOldNotifications();
  expect(await db().notification.count()).toBe(3);
  vi.setSystemTime(Date.now() + 31 * 24 * 3_600_000);
  await forgetOldNotifications();
  expect(await db().notification.count()).toBe(0);
});

test("refused mail shows to admins with the server's reply, and goes again by hand or once the settings are saved", async () => {
  const s = await scene();
  const admin = await makePerson("Another admin", { admin: true });
  s.smtp.refusal = 550;
  await s.file();
  await later();
  const { failures } = unwrap(await readMailServer(admin, {}));
  const refused = { channel: "mail", cause: "mail-refused", detail: "550 Mailbox unavailable", nextAttemptAt: null };
  expect(failures).toMatchObject([refused, refused]);

  s.smtp.refusal = null;
  unwrap(await retryMail(admin, { notificationId: failures[0].id }));
  expect(s.smtp.mails).toHaveLength(1);
  unwrap(await setMailServer(admin, { ...s.smtp.settings, password: null }));
  await notify();
  expect(s.mailed()).toEqual(["admin", "engineer"]);
});

test("the tests send one real message each, and name the cause when they cannot", async () => {
  const s = await scene();
  expect(unwrap(await testMail(s.admin, { language: "ja" }))).toEqual({ works: true });
  expect(s.mailsTo(s.admin)).toMatchObject([{ subject: "これはテストです · Sekisho" }]);
  expect(unwrap(await testWebhook(s.admin, s.hook.address))).toEqual({ works: true });
  expect(s.hook.posts).toMatchObject([{ path: "/hooks/secret-path", body: { type: "test" } }]);

  const { secret } = unwrap(await changeWebhook(s.admin, { ...s.hook.address, newSecret: true }));
  expect(unwrap(await testWebhook(s.admin, s.hook.address))).toMatchObject({ works: false, detail: "HTTP 401" });
  s.hook.secret = secret;
  expect(unwrap(await testWebhook(s.admin, s.hook.address))).toEqual({ works: true });

  vi.stubEnv("SEKISHO_SECRET", "another secret");
  const unreadable = { works: false, cause: "secret-unreadable" };
  expect(unwrap(await testMail(s.admin, {}))).toMatchObject(unreadable);
  expect(unwrap(await testWebhook(s.admin, s.hook.address))).toMatchObject(unreadable);
});

test("a removed channel takes its unsent messages with it", async () => {
  const s = await scene();
  await s.file();
  await fanOut();
  unwrap(await removeWebhook(s.admin, s.hook.address));
  unwrap(await removeMailServer(s.admin, {}));
  await later();
  expect([s.smtp.mails, s.hook.posts, await db().notification.count()]).toEqual([[], [], 0]);
  expect(await outcome(testMail(s.admin, {}))).toBe("no-mail-server");
});

test("no secret is in a table, the ledger or a reply, and only an admin sees a webhook's host", async () => {
  const s = await scene();
  s.hook.close();
  await s.file();
  await later();
  const ledger = await db().ledgerEntry.findMany({ where: { projectId: s.projectId } });
  expect(ledger.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["mail.set", "webhook.added"]));
  const rows = [await db().webhook.findMany(), await db().mailServer.findMany(), await db().notification.findMany()];
  const everything = JSON.stringify([rows, ledger, await s.read(), await readMailServer(s.admin, {})]);
  for (const secret of ["secret-path", s.hook.secret, SMTP_LOGIN.password]) expect(everything).not.toContain(secret);

  expect((await s.read()).webhooks[0].receiver.host).toBe(`127.0.0.1:${s.hook.port}`);
  expect(await s.failures(s.owner)).toMatchObject([{ cause: "unreachable" }]);
  expect(JSON.stringify([ledger, await s.read(s.owner)])).not.toContain("127.0.0.1");
});

test("bad settings are refused with their cause", async () => {
  const s = await scene();
  const add = (url, by = s.admin) => outcome(addWebhook(by, { project: s.project, name: "Chat", url }));
  expect(await add(s.hook.url, s.owner)).toBe("needs-admin");
  expect(await add(s.hook.url)).toBe("webhook-private");
  expect([await add("127.0.0.1/hook"), await add("ftp://127.0.0.1/")]).toEqual(Array(2).fill("not-a-webhook-address"));
  expect(await outcome(changeWebhook(s.admin, { ...s.hook.address, allowPrivate: false }))).toBe("webhook-private");
  const neighbour = await makeScene();
  const stolen = { ...s.hook.address, project: neighbour.project };
  expect(await outcome(testWebhook(neighbour.admin, stolen))).toBe("not-found");

  const set = (terms) => outcome(setMailServer(s.admin, { ...s.smtp.settings, ...terms }));
  expect(await set({ host: "smtp://127.0.0.1:25" })).toBe("not-a-host");
  expect(await set({ host: "smtp.example.test" })).toBe("password-unencrypted");
  expect(await set({ port: s.hook.port, password: null })).toBe("password-for-another-server");
  expect(await set({ sender: "a@example.test\r\nBcc: b@example.test" })).toBe("not-an-email");
});
