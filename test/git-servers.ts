import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer as createHttpServer, type RequestListener } from "node:http";
import { createServer as createHttpsServer } from "node:https";
import { createServer } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import ssh2 from "ssh2";
import { onTestFinished, vi } from "vitest";
import { loopbackCertificate } from "./certificate";

const { PATH } = process.env;

async function listen(server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections?.();
  });
  return server.address().port;
}

/** A plain server on loopback, by its origin. */
export const serveHttp = async (handle: RequestListener) =>
  `http://127.0.0.1:${await listen(createHttpServer(handle))}`;

/** Git's own http-backend over the repositories in `root`, with a certificate that git is told to trust. */
export async function serveGitOverHttps(root: string, login: string | null) {
  const { key, cert, file } = loopbackCertificate();
  vi.stubEnv("GIT_SSL_CAINFO", file);
  onTestFinished(() => void vi.unstubAllEnvs());

  const settings = { login };
  const server = createHttpsServer({ key, cert }, async (request, response) => {
    if (settings.login && request.headers.authorization !== `Basic ${btoa(settings.login)}`) {
      return response.writeHead(401, { "www-authenticate": 'Basic realm="git"' }).end();
    }
    const { pathname, search } = new URL(request.url, "https://127.0.0.1");
    const env = {
      PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      PATH_INFO: pathname,
      QUERY_STRING: search.slice(1),
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
    };
    const backend = spawn("git", ["http-backend"], { env });
    request.pipe(backend.stdin).on("error", () => {});
    const reply = await buffer(backend.stdout);
    const bodyAt = reply.indexOf("\r\n\r\n");
    const lines = reply.subarray(0, bodyAt).toString().split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    response.writeHead(Number.parseInt(Status, 10), headers).end(reply.subarray(bodyAt + 4));
  });
  return Object.assign(settings, { origin: `https://127.0.0.1:${await listen(server)}` });
}

export const makeKey = (options = {}) => ssh2.utils.generateKeyPairSync("ecdsa", { bits: 256, ...options });

/** An ssh server that runs upload-pack in `root` for the holder of one key. `rekey` gives it another host key. */
export async function serveGitOverSsh(root: string, publicKey: string) {
  const allowed = ssh2.utils.parseKey(publicKey);
  const make = () =>
    new ssh2.Server({ hostKeys: [makeKey().private] }, (client) => {
      client.on("error", () => {});
      client.on("authentication", (attempt) => {
        const known = attempt.method === "publickey" && attempt.key.data.equals(allowed.getPublicSSH());
        const signed = known && (!attempt.signature || allowed.verify(attempt.blob, attempt.signature) === true);
        return signed ? attempt.accept() : attempt.reject(["publickey"]);
      });
      client.on("session", (accept) =>
        accept().on("exec", (start, _, { command }) => {
          const channel = start();
          const pack = spawn("git", ["upload-pack", join(root, command.split("'")[1])], { env: { PATH } });
          channel.pipe(pack.stdin).on("error", () => {});
          pack.stdout.pipe(channel, { end: false });
          pack.stderr.pipe(channel.stderr, { end: false });
          pack.on("close", (code) => {
            channel.exit(code);
            channel.end();
          });
        }),
      );
    });
  let server = make();
  const port = await listen(createServer((socket) => server.injectSocket(socket)));
  return {
    origin: `ssh://git@127.0.0.1:${port}`,
    rekey() {
      server = make();
    },
  };
}
