import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { resultOf } from "@/lib/domain/refusal";
import { parseLocation } from "@/lib/domain/repositories/location";
import { env } from "@/lib/env";
import { gitRepository } from "@/test/git-repository";
import { makeKey, serveGitOverHttps, serveGitOverSsh, serveHttp } from "@/test/git-servers";
import { scratch } from "@/test/scratch";
import { fetchBranch } from "./fetch";

const TOKEN = "t0ken-for-the-test";

async function outcome(url, credential, limits = undefined) {
  const source = { location: parseLocation(url), credential, allowedFolders: [] };
  const result = await resultOf(() => fetchBranch(randomUUID(), source, null, limits));
  return result.ok ? result.value : { code: result.refusal.code, ...result.refusal.values };
}

function served() {
  const root = scratch();
  gitRepository(join(root, "empty"), null);
  return { root, fetched: { branch: "main", commit: gitRepository(join(root, "app"), { "a.txt": "a" }).head() } };
}

function everythingStored() {
  const files = readdirSync(env.gitStore, { recursive: true }).map((name) => join(env.gitStore, name));
  return files.flatMap((file) => (statSync(file).isFile() ? [readFileSync(file, "latin1")] : [])).join("\n");
}

test("fetches over https with a token, which is on no command line and in no file", async () => {
  const { root, fetched } = served();
  const { origin } = await serveGitOverHttps(root, `x-access-token:${TOKEN}`);
  const bin = scratch();
  const script = `#!/bin/sh\necho "$@" >> ${bin}/words\nPATH='${process.env.PATH}' exec git "$@"\n`;
  writeFileSync(join(bin, "git"), script, { mode: 0o755 });
  vi.stubEnv("PATH", bin);

  expect(await outcome(`${origin}/app`, TOKEN)).toEqual(fetched);
  const seen = readFileSync(join(bin, "words"), "utf8") + everythingStored();
  expect(seen).toContain(`${origin}/app`);
  for (const secret of [TOKEN, btoa(`x-access-token:${TOKEN}`)]) expect(seen).not.toContain(secret);
});

test("names the cause of a refusal over https", async () => {
  const { root, fetched } = served();
  const login = `deploy:${TOKEN}`;
  const { origin } = await serveGitOverHttps(root, login);
  expect(await outcome(`${origin}/app`, login)).toEqual(fetched);
  expect(await outcome(`${origin}/app`, "wrong")).toEqual({ code: "bad-credentials", field: "credential" });
  expect(await outcome(`${origin}/app`, null)).toMatchObject({ code: "bad-credentials" });
  expect(await outcome(`${origin}/gone`, login)).toMatchObject({ code: "not-a-repository" });
  expect(await outcome(`${origin}/empty`, login)).toMatchObject({ code: "empty-repository" });
  vi.unstubAllEnvs();
  expect(await outcome(`${origin}/app`, login)).toMatchObject({ detail: expect.stringMatching(/certificate/i) });
});

test("follows no redirect, and repeats nothing that a server says", async () => {
  const elsewhere = vi.fn((_, response) => response.end());
  const target = await serveHttp(elsewhere);
  const origin = await serveHttp(({ url }, response) => {
    if (url.startsWith("/moved")) response.writeHead(301, { location: target + url }).end();
    else response.writeHead(500, { "content-type": "text/plain" }).end(`error: you sent ${TOKEN}`);
  });
  const refusal = (status) => ({
    code: "repository-unreachable",
    field: "location",
    detail: `The requested URL returned error: ${status}`,
  });
  expect(await outcome(`${origin}/moved`, TOKEN)).toEqual(refusal(301));
  expect(elsewhere).not.toHaveBeenCalled();
  expect(await outcome(`${origin}/broken`, TOKEN)).toEqual(refusal(500));
});

test("gives up on a server that never answers", async () => {
  const origin = await serveHttp(() => {});
  const limits = { answerSeconds: 1, fetchSeconds: 1 };
  expect(await outcome(`${origin}/app`, null, limits)).toMatchObject({ code: "fetch-timed-out", seconds: 1 });
});

test("fetches over ssh with a deploy key, keeps no copy of it, and remembers the host", async () => {
  const { root, fetched } = served();
  const key = makeKey();
  const { origin, rekey } = await serveGitOverSsh(root, key.public);

  expect(await outcome(`${origin}/app`, key.private.replaceAll("\n", "\r\n").trim())).toEqual(fetched);
  expect(everythingStored()).not.toContain("PRIVATE KEY");
  expect(await outcome(`${origin}/app`, makeKey().private)).toMatchObject({ code: "bad-credentials" });
  expect(await outcome(`${origin}/app`, key.private.replace(/\n.{20}/, "\n"))).toMatchObject({
    code: "not-a-deploy-key",
  });
  expect(await outcome(`${origin}/app`, null)).toMatchObject({ code: "needs-deploy-key" });
  expect(await outcome(`${origin}/gone`, key.private)).toMatchObject({ code: "not-a-repository" });
  rekey();
  expect(await outcome(`${origin}/app`, key.private)).toMatchObject({ code: "host-key-changed" });
});
