import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { resultOf } from "@/lib/domain/refusal";
import { gitRepository } from "@/test/git-repository";
import { scratch } from "@/test/scratch";
import { localSource, pinRepository } from "@/test/snapshot";
import { fetchBranch } from "./fetch";
import { gitOutput } from "./git";
import { openReader } from "./reader";
import { storeOf } from "./store";

afterEach(() => void vi.unstubAllEnvs());

async function outcome(path, allowed = [path], branch = null) {
  const result = await resultOf(() => fetchBranch(randomUUID(), localSource(path, allowed), branch));
  return result.ok ? result.value : result.refusal.code;
}

const stateOf = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, lstatSync(join(folder, name)).ctimeMs]);

test("fetches the default branch or a named one, from a checkout, a worktree, a bare or a shallow clone", async () => {
  const root = scratch();
  const app = gitRepository(join(root, "お店 app"), { "a.txt": "a" });
  const main = { branch: "main", commit: app.commit({ "b.txt": "b" }) };
  app.git("clone", "--bare", ".", "../bare.git");
  app.git("clone", "--depth=1", `file://${root}/bare.git`, "../shallow");
  app.git("clone", "--shared", ".", "../borrowing");
  app.git("worktree", "add", "-b", "機能/予約", "../tree", "HEAD~");
  const feature = { branch: "機能/予約", commit: app.git("rev-parse", "HEAD~") };

  for (const name of ["お店 app", "bare.git", "shallow", "borrowing"]) {
    expect(await outcome(join(root, name), [root])).toEqual(main);
  }
  expect(await outcome(join(root, "tree"), [root])).toEqual(main);
  expect(await outcome(join(root, "tree"), [root], "機能/予約")).toEqual(feature);
  expect(await outcome(app.path, [root], "機能/予約")).toEqual(feature);
});

test("the branch that someone is working on is not taken for the default one", async () => {
  const root = scratch();
  const app = gitRepository(join(root, "app"), { "a.txt": "a" });
  app.git("checkout", "-b", "develop");
  app.git("clone", "--bare", ".", "../bare.git");
  app.git("clone", "../bare.git", "../clone");
  app.git("-C", "../clone", "branch", "main", "origin/main");
  app.git("-C", "../clone", "checkout", "-b", "coupons");

  expect(await outcome(app.path)).toMatchObject({ branch: "main" });
  expect(await outcome(join(root, "bare.git"))).toMatchObject({ branch: "develop" });
  expect(await outcome(join(root, "clone"))).toMatchObject({ branch: "develop" });

  app.git("clone", "--branch", "main", "../bare.git", "../other");
  expect(await outcome(join(root, "other"))).toBe("unknown-branch");
});

test("reads a repository with SHA-256 names", async () => {
  const { path } = gitRepository(scratch(), { "a.txt": "a" }, ["--object-format=sha256"]);
  expect(await openReader([await pinRepository("app", path)]).read("app/a.txt")).toEqual({ text: "a" });
});

test("names the cause of a refusal", async () => {
  const root = scratch({ "plain/a.txt": "a", "alike/refs/a": "", "alike/objects/a": "" });
  const app = gitRepository(join(root, "app"), { "src/a.txt": "a" });
  gitRepository(join(root, "empty"), null);
  const at = (name) => outcome(join(root, name), [root]);
  expect(await at("gone")).toBe("no-such-folder");
  expect(await at("plain/a.txt")).toBe("no-such-folder");
  expect(await at("plain")).toBe("not-a-repository");
  expect(await at("alike")).toBe("not-a-repository");
  expect(await at("app/src")).toBe("not-a-repository");
  expect(await at("empty")).toBe("empty-repository");
  for (const branch of ["nope", "--all", "main:main", "*"]) {
    expect(await outcome(app.path, [root], branch)).toBe("unknown-branch");
  }
  vi.stubEnv("PATH", root);
  expect(await at("app")).toBe("git-missing");
});

test("nothing in an allowed folder leads to a repository outside it", async () => {
  const root = scratch();
  const allowed = join(root, "allowed");
  const outside = gitRepository(join(root, "allowed-not"), { "private.txt": "private" });
  mkdirSync(join(allowed, "linked-git"), { recursive: true });
  symlinkSync(outside.path, join(allowed, "link"));
  symlinkSync(join(outside.path, ".git"), join(allowed, "linked-git/.git"));
  outside.git("worktree", "add", join(allowed, "worktree"));
  outside.git("clone", "--shared", ".", join(allowed, "borrower"));
  const packs = gitRepository(join(allowed, "packs"), { "a.txt": "a" });
  symlinkSync(join(outside.path, ".git/HEAD"), join(packs.path, ".git/objects/pack/pack-1.pack"));

  for (const name of ["link", "linked-git", "worktree", "borrower", "packs", "../allowed-not", "../missing"]) {
    expect(await outcome(`${allowed}/${name}`, [allowed]), name).toBe("folder-not-allowed");
  }
  const { id } = await pinRepository("other", outside.path);
  expect(await outcome(storeOf(id), ["/"])).toBe("folder-not-allowed");
});

test("writes nothing in the repository, and runs none of its hooks or configured commands", async () => {
  const ran = join(scratch(), "ran");
  const app = gitRepository(scratch(), { "a.txt": "a", ".gitattributes": "* filter=x diff=x" });
  const script = join(app.path, ".git/mark");
  const hooks = ["reference-transaction", "post-checkout", "pre-auto-gc"].map(
    (name) => `${app.path}/.git/hooks/${name}`,
  );
  mkdirSync(join(app.path, ".git/hooks"), { recursive: true });
  for (const file of [script, ...hooks]) writeFileSync(file, `#!/bin/sh\ntouch ${ran}\n`, { mode: 0o755 });
  const commands =
    "core.fsmonitor core.alternateRefsCommand uploadpack.packObjectsHook filter.x.smudge diff.x.textconv";
  for (const key of commands.split(" ")) app.git("config", key, script);
  const before = stateOf(app.path);

  const reader = openReader([await pinRepository("app", app.path)]);
  expect(await reader.read("app/a.txt")).toEqual({ text: "a" });
  expect((await reader.search("a", "app/a.txt")).matches).toHaveLength(1);
  expect(stateOf(app.path)).toEqual(before);
  expect(existsSync(ran)).toBe(false);
});

test("a partial clone is not made to fetch what it lacks", async () => {
  const root = scratch();
  const origin = gitRepository(join(root, "origin"), { "a.txt": "a" });
  origin.git("config", "uploadpack.allowFilter", "true");
  origin.git("clone", "--bare", "--filter=blob:none", `file://${origin.path}`, "../partial");
  origin.git("-C", "../partial", "config", "remote.origin.uploadpack", `touch ${root}/ran; git-upload-pack`);
  expect(await outcome(join(root, "partial"))).toBe("repository-unreachable");
  expect(existsSync(join(root, "ran"))).toBe(false);
});

test("reads a repository that belongs to another account", async () => {
  const app = gitRepository(scratch(), { "a.txt": "a" });
  const commit = app.head();
  // Only root can give a folder away. For anyone else, git's own switch has it see another owner.
  if (process.getuid() === 0) execFileSync("chown", ["-R", "12345", app.path]);
  else {
    const bin = scratch();
    const script = `#!/bin/sh\nPATH='${process.env.PATH}' GIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec git "$@"\n`;
    writeFileSync(join(bin, "git"), script, { mode: 0o755 });
    vi.stubEnv("PATH", bin);
  }
  expect(() => execFileSync("git", ["log"], { cwd: app.path, stdio: "pipe" })).toThrow(/dubious ownership/);
  expect(await outcome(app.path)).toEqual({ branch: "main", commit });
});

test.each([[[]], [["--depth=1"]]])("several fetches may fill one new store at once: %j", async (options) => {
  const root = scratch();
  const app = gitRepository(join(root, "app"), { "a.txt": "a" });
  const commit = app.commit({ "b.txt": "b" });
  app.git("clone", ...options, `file://${app.path}`, "../clone");
  const id = randomUUID();
  const fetches = Array.from({ length: 6 }, () => fetchBranch(id, localSource(join(root, "clone")), null));
  expect(await Promise.all(fetches)).toEqual(Array(6).fill({ branch: "main", commit }));
});

test("a pinned commit outlives a force-push and a clean-up of the store", async () => {
  const app = gitRepository(scratch(), { "a.txt": "first" });
  const pinned = await pinRepository("app", app.path);
  const commit = app.commit({ "a.txt": "rewritten" }, "--amend");
  expect(await fetchBranch(pinned.id, localSource(app.path), "main")).toEqual({ branch: "main", commit });
  await gitOutput(storeOf(pinned.id), ["gc", "--prune=now"]);
  expect(await openReader([pinned]).read("app/a.txt")).toEqual({ text: "first" });
});
