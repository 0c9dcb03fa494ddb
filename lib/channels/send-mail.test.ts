import { getCACertificates, setDefaultCACertificates } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { loopbackCertificate } from "@/test/certificate";
import { SMTP_LOGIN, startMailServer } from "@/test/receivers";
import { sendMail } from "./send-mail";

const notice = { kind: "test", path: "/", project: null, heist: null } as const;
const LETTER = { id: "letter-1", at: new Date(), notice, language: "en", origin: "http://127.0.0.1" } as const;

async function listening(options = {}) {
  const server = await startMailServer(options);
  onTestFinished(server.close);
  const login = { user: SMTP_LOGIN.username, pass: SMTP_LOGIN.password };
  const send = (terms = {}, signal = undefined) =>
    sendMail({ ...server.settings, login, ...terms }, "reader@example.test", LETTER, signal);
  return Object.assign(server, { send });
}

test.each(["starttls", "tls"])("with %s, it logs in only to a server whose certificate it trusts", async (security) => {
  const { key, cert } = loopbackCertificate();
  const server = await listening({ key, cert, secure: security === "tls" });
  expect(await server.send({ security })).toMatchObject({ cause: "tls-failed" });
  expect(server.logins).toBe(0);

  const usual = getCACertificates();
  onTestFinished(() => setDefaultCACertificates(usual));
  setDefaultCACertificates([cert.toString()]);
  expect(await server.send({ security })).toBeNull();
  expect(server.mails).toMatchObject([{ encrypted: true, messageId: "<letter-1@example.test>" }]);
});

test("TLS to a port that speaks none gives the reason alone", async () => {
  const server = await listening();
  expect(await server.send({ security: "tls" })).toEqual({ cause: "tls-failed", detail: "wrong version number" });
});

test("a server that offers no STARTTLS is not given the password", async () => {
  const server = await listening();
  expect(await server.send({ security: "starttls" })).toMatchObject({ cause: "tls-failed" });
  expect(server.logins).toBe(0);
});

test("each failure has its cause, and none repeats the password", async () => {
  const server = await listening();
  const login = { user: "sekisho", pass: "a-wrong-one" };
  expect(await server.send({ login })).toEqual({ cause: "login-refused", detail: "535" });
  server.refusal = 451;
  expect(await server.send()).toEqual({ cause: "mail-deferred", detail: "451 Mailbox unavailable" });
  server.refusal = 550;
  expect(await server.send()).toEqual({ cause: "mail-refused", detail: "550 Mailbox unavailable" });
  await server.close();
  expect(await server.send()).toEqual({ cause: "unreachable", detail: "ECONNREFUSED" });
});

test("a server that stalls is left when the time is up", async () => {
  const timer = new AbortController();
  const server = await listening({ onMailFrom: () => timer.abort() });
  expect(await server.send({}, timer.signal)).toMatchObject({ cause: "timed-out" });
});
