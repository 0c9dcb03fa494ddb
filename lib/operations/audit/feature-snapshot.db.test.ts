import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { changesBetween } from "@/lib/workspace/change-set";
import { attach } from "@/test/attach";
import { makeBoardScene } from "@/test/board-scene";
import { fingerprint } from "@/test/fingerprint";
import { gitRepository } from "@/test/git-repository";
import { scratch } from "@/test/scratch";
import { featureSnapshot } from "./feature-snapshot";

const FILES = { "a.js": "a\n", "old.js": "one\ntwo\nthree\n", "gone.js": "gone\n", ".gitignore": "*.log\n" };

async function start() {
  const scene = await makeBoardScene();
  const where = { projectId_slug: { projectId: scene.projectId, slug: "export" } };
  const { id } = await db().feature.update({ where, data: { branch: "export" } });
  const shop = await attach(scene, "shop", FILES);
  shop.git("switch", "-c", "export");
  async function changes() {
    const [pinned] = await featureSnapshot(id);
    const found = await changesBetween(pinned.id, pinned.base, pinned.commit);
    return {
      ...pinned,
      changes: found.map(({ change, path, from }) => [change, from, path].filter(Boolean).join(" ")),
    };
  }
  return { scene, id, shop, changes, write: (path, text) => writeFileSync(join(shop.path, path), text) };
}

test("with no repository there is no snapshot", async () => {
  const { projectId } = await makeBoardScene();
  expect(await featureSnapshot((await db().feature.findFirst({ where: { projectId } })).id)).toBeNull();
});

test("a change set runs from the fork to the checkout, and leaves the repository as it was", async () => {
  const { shop, changes, write } = await start();
  shop.commit({ "old.js": null, "新しい 名前.js": FILES["old.js"] });
  shop.git("switch", "main");
  shop.commit({ "others.js": "not this feature's\n" });
  shop.git("switch", "export");
  write("a.js", "edited\n");
  write("未追跡.js", "new\n");
  write("ignored.log", "noise\n");
  write("staged.log", "forced in\n");
  shop.git("add", "--force", "staged.log");
  write("huge.bin", Buffer.alloc(17 * 1024 * 1024));
  rmSync(join(shop.path, "gone.js"));
  gitRepository(join(shop.path, "inner"), { "x.js": "x" });

  const before = fingerprint(shop.path);
  const first = await changes();
  expect(first.changes).toEqual([
    "modified a.js",
    "deleted gone.js",
    "added staged.log",
    "renamed old.js 新しい 名前.js",
    "added 未追跡.js",
  ]);
  expect(first.leftOut).toEqual([
    { path: "huge.bin", unread: "too-large" },
    { path: "inner", unread: "submodule" },
  ]);
  expect(first.uncommitted).toBe(true);
  expect((await changes()).commit).toBe(first.commit);
  expect(fingerprint(shop.path)).toEqual(before);
});

test("a checkout on another branch adds nothing, and a merged branch keeps its changes", async () => {
  const { shop, changes, write } = await start();
  const tip = shop.commit({ "b.js": "b\n" });
  shop.git("switch", "main");
  shop.commit({ "others.js": "c\n" });
  shop.git("merge", "--no-ff", "--no-edit", "export");
  write("a.js", "someone else's edit\n");
  expect(await changes()).toMatchObject({ commit: tip, uncommitted: false, changes: ["added b.js"] });
});

test("a repository without the branch stands at its default branch", async () => {
  const { scene, id } = await start();
  const web = await attach(scene, "web", FILES);
  const [, pinned] = await featureSnapshot(id);
  expect(pinned).toMatchObject({ name: "web", missingBranch: "export", base: web.head(), commit: web.head() });
});

test("no filter, hook or monitor of the repository or of a submodule runs, and no link is followed", async () => {
  const { shop, changes, write } = await start();
  const elsewhere = scratch();
  const mark = join(elsewhere, "ran");
  const inner = gitRepository(join(shop.path, "inner"), { "x.js": "x" });
  shop.commit({ ".gitattributes": "*.js filter=mark diff=mark\n", "lib/kept.js": "kept\n" });
  for (const { git, path } of [shop, inner]) {
    for (const key of ["filter.mark.clean", "diff.mark.textconv", "core.fsmonitor"])
      git("config", key, `touch ${mark}`);
    mkdirSync(join(path, ".git/hooks"), { recursive: true });
    writeFileSync(join(path, ".git/hooks/post-index-change"), `#!/bin/sh\ntouch ${mark}\n`, { mode: 0o755 });
  }
  write("a.js", "edited\n");
  write("inner/x.js", "edited\n");
  writeFileSync(join(elsewhere, "kept.js"), "outside\n");
  rmSync(join(shop.path, "lib"), { recursive: true });
  symlinkSync(elsewhere, join(shop.path, "lib"));

  expect((await changes()).changes).toEqual(["added .gitattributes", "modified a.js", "added inner", "added lib"]);
  expect(existsSync(mark)).toBe(false);
});
