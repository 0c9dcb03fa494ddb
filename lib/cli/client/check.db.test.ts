import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { packageRoot } from "@/bin/system/folders.mjs";
import { unwrap } from "@/lib/domain/refusal";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { attach } from "@/test/attach";
import { sekisho } from "@/test/command";
import { makeCommandScene } from "@/test/command-scene";
import { listen } from "@/test/rest-server";
import { scratch } from "@/test/scratch";

vi.setConfig({ testTimeout: 240_000 });

const saying = (code, words) => ({ code, out: expect.stringContaining(words) });
const failing = (words) => ({ code: 2, out: "", err: expect.stringContaining(words) });

test("exits 0 for what was asked and is clear, and 1 saying what blocks", async () => {
  const { run, passThrough, file } = await makeCommandScene();
  await passThrough(4);
  expect(await run("check --feature export")).toMatchObject(saying(1, "#export is at gate 5 (Modules)"));
  expect(await run("check --feature export --through 4")).toMatchObject(saying(0, "clear through gate 4"));
  expect(await run("check --feature export --findings")).toMatchObject(saying(0, "no blocking finding"));

  await file({ gate: 8, title: "It leaks" });
  const blocked = await run("check --feature export --findings");
  expect(blocked).toMatchObject(saying(1, "It leaks"));
  expect(blocked.out).toMatch(/On the board: http.+\/p\/[\w-]+\/board\?finding=F-1\n/);
  const { code, out } = await run("check --heist launch --findings --json");
  expect([code, JSON.parse(out)]).toMatchObject([1, { clear: false, findings: [{ key: "F-1" }] }]);
});

test("exits 2 for a bad flag, token or name", async () => {
  const { run } = await makeCommandScene();
  // Each would be clear, but for the one thing.
  const clear = "check --feature export --findings";
  expect((await run(clear)).code).toBe(0);
  for (const [line, words, env] of [
    [`${clear} --through 3`, "cannot be used with"],
    [`${clear} --heist launch`, "cannot be used with"],
    [`${clear} --version`, "unknown option"],
    [`${clear} export`, "too many arguments"],
    [`${clear} --commit=`, "at least 7 characters"],
    [`${clear} --project nowhere`, 'in a project "nowhere"'],
    ["check --feature export --through 0", "from 1 to 18"],
    ["check --feature= --findings", "is not a name"],
    ["check --feature nothing --findings", "no feature #nothing"],
    ["chek --feature export --findings", "unknown command"],
    ["--findings chek", "unknown option"],
    ["check --findings", "Give --feature or --branch"],
    [clear, "Check SEKISHO_TOKEN", { SEKISHO_TOKEN: "wrong" }],
    [clear, "Set SEKISHO_TOKEN", { SEKISHO_TOKEN: "" }],
    [clear, "Set SEKISHO_URL", { SEKISHO_URL: "" }],
  ]) {
    expect(await run(line, { env }), line).toMatchObject(failing(words));
  }
});

test("exits 2 if the reply is not Sekisho's, or there is none", async () => {
  const { run, url } = await makeCommandScene();
  const asked = { findings: true, through: null, commit: null };
  const clear = { clear: true, asked, code: [], blockers: [], findings: [], findingCount: 0 };
  let reply = (response) => response.end(JSON.stringify(clear));
  const other = await listen((_, response) => reply(response));
  onTestFinished(other.close);
  const check = (more = "") => run(`check --feature export --findings${more}`, { env: { SEKISHO_URL: other.url } });
  expect((await check()).code).toBe(0);

  for (const [words, respond] of [
    ["is not Sekisho's", (response) => response.end("<html>Sign in to the proxy</html>")],
    ["is not Sekisho's", (response) => response.end('{"clear": true}')],
    ["another question", (response) => response.end(JSON.stringify({ ...clear, asked: { ...asked, through: 1 } }))],
    ["Redirects are not followed", (response) => response.writeHead(302, { location: url }).end()],
    ["HTTP 502", (response) => response.writeHead(502).end()],
    ["No answer", (response) => response.destroy()],
  ]) {
    reply = respond;
    expect(await check()).toMatchObject(failing(words));
  }
  const { code, out } = await check(" --json");
  expect([code, JSON.parse(out).error.code]).toEqual([2, "unreachable"]);
});

test.each([
  ["fails to load", "not JavaScript ("],
  ["throws", "export async function ensureInstalled() { throw new Error('No room on the disk'); }"],
])("exits 2 if the launcher %s", async (_, source) => {
  const root = scratch();
  for (const name of ["bin", "package.json"]) cpSync(join(packageRoot, name), join(root, name), { recursive: true });
  writeFileSync(join(root, "bin/setup/install.mjs"), source);
  expect(await sekisho(["check", "--project", "shop"], { cwd: root, root })).toMatchObject(failing("Error"));
  expect((await sekisho(["inspect", "a.md"], { cwd: root, root })).code).toBe(1);
});

test("finds the feature from the branch, and checks the commit that is checked out", async () => {
  const scene = await makeCommandScene();
  const { path: cwd, git, commit } = await attach(scene, "shop", { "README.md": "Shop" });
  const check = (flags, env) => scene.run(`check ${flags}`, { cwd, env });
  expect(await check("--findings")).toMatchObject(failing("No feature has the branch “main”"));

  git("switch", "-qc", "cart");
  const head = commit({ "cart.js": "1" });
  await scene.add("cart", { branch: "cart" });
  await scene.passThrough(3, "cart");
  expect(await check("--through 3")).toMatchObject(saying(0, `shop ${head.slice(0, 8)}`));
  expect(await check("--through 3", { GITHUB_HEAD_REF: "other" })).toMatchObject(failing("is from other"));

  git("switch", "-q", "--detach");
  const pull = { GITHUB_HEAD_REF: "cart", GITHUB_REF: "refs/pull/7/merge", GITHUB_SHA: "f".repeat(40) };
  expect(await check("--through 3")).toMatchObject(failing("No branch is checked out"));
  expect(await check("--through 3", pull)).toMatchObject(saying(0, "#cart"));
  expect(await check("--through 3", { ...pull, GITHUB_SHA: head })).toMatchObject(failing("merge commit"));
  commit({ "cart.js": "2" });
  expect(await check("--through 3", pull)).toMatchObject(failing("Push it there first"));
  expect((await check("--through 3 --no-commit", pull)).code).toBe(0);

  git("switch", "-qC", "cart");
  expect(await check("--through 3")).toMatchObject(saying(1, "on other code: shop/cart.js differs"));
  await scene.add("wishlist", { branch: "cart" });
  expect(await check("--findings")).toMatchObject(failing("#cart, #wishlist"));

  const broken = scratch({ ".git": "gitdir: nowhere" });
  expect(await scene.run("check --feature cart --findings", { cwd: broken })).toMatchObject(failing("git could not"));
});

test("on GitHub Actions it annotates, and a finding's words issue no command", async () => {
  const { run, owner, project } = await makeCommandScene();
  const title = "::stop-commands::x 100%0A::add-mask::a ##[error]b";
  const finding = { title, severity: "high", evidence: "Seen.", path: "a,line=9::b.ts", line: 3 };
  unwrap(await fileFinding(owner, { project, ...finding, returnTo: { feature: "export", gate: 8 } }));

  const { code, out } = await run("check --feature export --findings", { env: { GITHUB_ACTIONS: "true" } });
  expect(code).toBe(1);
  expect(out).not.toContain("##[");
  expect(out.split("\n").filter((line) => line.trim().startsWith("::"))).toEqual([
    "::error title=Sekisho blocks #export::1 finding blocks.",
    "::error title=F-1 (high) returns to gate 8 of #export,file=a%2Cline=9%3A%3Ab.ts,line=3::" +
      "::stop-commands::x 100%250A::add-mask::a ## [error]b",
  ]);
  const json = await run("check --feature export --findings --json", { env: { GITHUB_ACTIONS: "true" } });
  expect(JSON.parse(json.out).findings[0].title).toBe(title);
  expect(json.out).not.toContain("##[");
  expect(json.err).toContain("::error title=F-1");
});
