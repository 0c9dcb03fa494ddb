import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";
import { Webhook } from "standardwebhooks";

export const SMTP_LOGIN = { username: "sekisho", password: "the-smtp-password" };

/** A real SMTP server on loopback. While `refusal` is set, it gives that code to every recipient. */
export async function startMailServer(options: SMTPServerOptions = {}) {
  const state = { refusal: null as number | null, logins: 0 };
  const mails: (ParsedMail & { recipients: string[]; encrypted: boolean })[] = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    disabledCommands: options.cert ? [] : ["STARTTLS"],
    onAuth({ username, password }, _session, done) {
      state.logins++;
      const known = username === SMTP_LOGIN.username && password === SMTP_LOGIN.password;
      done(known ? null : new Error(`No login for ${username} with ${password}`), { user: username });
    },
    onRcptTo: (_address, _session, done) =>
      done(state.refusal ? Object.assign(new Error("Mailbox unavailable"), { responseCode: state.refusal }) : null),
    async onData(stream, { envelope, secure }, done) {
      const mail = await simpleParser(stream);
      mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address), encrypted: secure });
      done();
    },
    ...options,
  });
  // A client that distrusts the certificate hangs up.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;
  const settings = {
    host: "127.0.0.1",
    port,
    security: "none" as const,
    sender: "sekisho@example.test",
    ...SMTP_LOGIN,
  };
  return Object.assign(state, { mails, settings, close: () => new Promise<void>((done) => server.close(done)) });
}

/** A webhook's receiver on loopback. It checks signatures with the Standard Webhooks library, and answers 401 to a bad one. */
export async function startReceiver() {
  const state = { secret: "", requests: 0, answer: (response: ServerResponse): unknown => response.end("ok") };
  const posts: { path?: string; headers: IncomingHttpHeaders; body: ReturnType<typeof JSON.parse> }[] = [];
  const server = createServer(async (request, response) => {
    state.requests++;
    const { url: path, headers } = request;
    try {
      const body = new Webhook(state.secret).verify(await text(request), headers as Record<string, string>);
      posts.push({ path, headers, body });
      state.answer(response);
    } catch {
      response.writeHead(401).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return Object.assign(state, { posts, port, url: `http://127.0.0.1:${port}/hooks/secret-path`, close });
}
