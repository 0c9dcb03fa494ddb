import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readerOf } from "@/test/snapshot";
import { withCheckout } from "./throwaway-checkout";
import { sweepThrowaways, withThrowaway } from "./throwaway-folder";

test("writes out every repository with no .git, and removes it all afterwards", async () => {
  const { snapshot } = await readerOf({
    api: { "src/貸出.ts": "export {};\n", latest: { link: "src" } },
    web: { "app.ts": "show()\n" },
  });
  const used = await withCheckout(snapshot, async ({ folder }) => {
    expect(readdirSync(folder)).toEqual(["api", "web"]);
    expect(readdirSync(join(folder, "api"))).toEqual(["latest", "src"]);
    expect(readFileSync(join(folder, "api/latest/貸出.ts"), "utf8")).toBe("export {};\n");
    chmodSync(join(folder, "api/src"), 0o500);
    return folder;
  });
  expect(existsSync(dirname(used))).toBe(false);

  const isLink = async ({ folder }) => lstatSync(join(folder, "api/latest")).isSymbolicLink();
  expect(await withCheckout(snapshot, isLink, { links: false })).toBe(false);
});

test("is removed when the work fails", async () => {
  let used = "";
  const failing = withThrowaway(async (folder) => {
    used = folder;
    throw new Error("broke off");
  });
  await expect(failing).rejects.toThrow("broke off");
  expect(existsSync(used)).toBe(false);
});

test("a sweep removes what a dead or silent process left, and nothing that is in use", async () => {
  await withThrowaway(async (live) => {
    const [host] = basename(live).split("-");
    const { pid } = spawnSync("true");
    const left = [`${host}-${pid}-dead`, "elsewhere-1-silent", `elsewhere-${pid}-busy`];
    for (const name of left) mkdirSync(join(dirname(live), name, "files"), { recursive: true });
    utimesSync(join(dirname(live), "elsewhere-1-silent"), 0, 0);
    await sweepThrowaways();
    expect(readdirSync(dirname(live)).sort()).toEqual([basename(live), `elsewhere-${pid}-busy`].sort());
  });
});
