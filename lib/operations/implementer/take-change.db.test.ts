import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { removeStore } from "@/lib/workspace/store";
import { attach } from "@/test/attach";
import { makeImplementerScene } from "@/test/implementer-scene";
import { implementing, writing } from "@/test/model-server/implementer-script";
import { outcome } from "@/test/outcome";
import { scratch } from "@/test/scratch";
import { ORDER_ENDPOINT, ORDER_FIX, SHOP } from "@/test/shop";
import { startAcceptance } from "../acceptance/start-acceptance";
import { readChange } from "./read-changes";
import { discardChange, downloadChange, refreshChange } from "./take-change";

const feature = "orders";
const LIST = "one\ntwo\nthree\nfour\nfive\nsix\nseven\n";

async function download(s, form, more = {}) {
  const { fileName, bytes } = unwrap(await downloadChange(s.engineer, { ...s.at, change: 1, form, ...more }));
  const file = join(scratch(), fileName);
  writeFileSync(file, bytes);
  return file;
}
const stateOf = async (s, change = 1) => unwrap(await refreshChange(s.engineer, { ...s.at, change })).state;

test("git apply, git am and git fetch all give the tree that was judged", async () => {
  const s = await makeImplementerScene({
    ...SHOP,
    "dos.txt": "a\r\nb\r\n",
    "logo.png": Uint8Array.from([137, 0, 1, 2]),
    "run.sh": "old\n",
  });
  chmodSync(join(s.shop.path, "run.sh"), 0o755);
  const tip = s.shop.commit({});
  const calls = [
    ...writing({ ...ORDER_ENDPOINT, "画面/注文 一覧.js": "no line end", "dos.txt": "a\nc\n", "run.sh": "new\n" }),
    { name: "rename_file", input: { path: "shop/owner.js", to: "shop/lib/owner.js" } },
    { name: "delete_file", input: { path: "shop/logo.png" } },
  ];
  const summary =
    "Done.\n---\ndiff --git a/extra b/extra\nnew file mode 100644\n--- /dev/null\n+++ b/extra\n@@ -0,0 +1 @@\n+x\n";
  const change = await s.implement(3, implementing(calls, { summary }));
  const [patch, bundle] = [await download(s, "patch"), await download(s, "bundle")];
  const { git } = s.shop;

  git("fetch", bundle, "sekisho/orders-1:sekisho/orders-1");
  expect(git("rev-parse", "sekisho/orders-1")).toBe(change.patches[0].commit);
  const tree = git("rev-parse", "sekisho/orders-1^{tree}");
  expect(git("ls-tree", tree, "run.sh")).toMatch(/^100755/);

  git("apply", "--index", patch);
  expect(git("write-tree")).toBe(tree);
  expect(await stateOf(s)).toBe("waiting");
  expect((await s.snapshot())[0].proposed).toBeUndefined();

  git("reset", "--hard", tip);
  git("am", "--keep-cr", patch);
  expect(git("log", "-1", "--format=%T %an %s")).toBe(`${tree} Sekisho Gate 3: orders`);
  expect(existsSync(join(s.shop.path, "extra"))).toBe(false);
  expect(await stateOf(s)).toBe("taken");
  expect((await s.snapshot())[0].commit).toBe(s.shop.head());

  // Taken is for good: a revert is the user's word.
  git("revert", "--no-edit", "HEAD");
  expect(await s.judged("app.js")).toBe(SHOP["app.js"]);
  git("apply", "--index", await download(s, "patch"));
  expect(git("write-tree")).toBe(tree);
});

test("it follows a branch that moves, and gives way where the branch has other words", async () => {
  const s = await makeImplementerScene({ "list.txt": LIST });
  await s.implement(3, writing({ "list.txt": LIST.replace("one", "ONE") }));
  s.shop.commit({ "list.txt": LIST.replace("seven", "7"), "more.txt": "more\n" });
  expect(await s.judged("list.txt")).toBe(LIST.replace("one", "ONE").replace("seven", "7"));
  expect(await s.judged("more.txt")).toBe("more\n");
  s.shop.git("apply", "--check", await download(s, "patch"));

  s.shop.commit({ "list.txt": LIST.replace("one", "1") });
  expect(await stateOf(s)).toBe("overtaken");
  expect((await s.snapshot())[0].commit).toBe(s.shop.head());
  expect(await outcome(downloadChange(s.engineer, { ...s.at, change: 1, form: "bundle" }))).toBe("change-clashes");
  expect(readFileSync(await download(s, "patch"), "utf8")).toContain("-one\n+ONE\n");

  s.shop.commit({ "list.txt": LIST.replace("one", "ONE").replace("five", "5") });
  expect(await stateOf(s)).toBe("taken");
});

test("a second change builds on the first, and one patch brings both", async () => {
  const s = await makeImplementerScene({ "list.txt": LIST });
  await s.implement(3, writing({ "list.txt": LIST.replace("one", "ONE") }));
  await s.implement(4, [{ name: "replace_in_file", input: { path: "shop/list.txt", old: "ONE", text: "First" } }]);
  expect((await s.snapshot())[0].proposed).toEqual([1, 2]);

  s.shop.git("apply", await download(s, "patch", { change: 2 }));
  s.shop.commit({});
  expect(readFileSync(join(s.shop.path, "list.txt"), "utf8")).toBe(LIST.replace("one", "First"));
  expect([await stateOf(s, 1), await stateOf(s, 2)]).toEqual(["taken", "taken"]);
});

test("the branch carries none of the user's uncommitted files, and each repository has its own download", async () => {
  const s = await makeImplementerScene();
  const web = await attach(s, "web", { "page.js": "old\n" });
  writeFileSync(join(s.shop.path, "private-notes.txt"), "mine\n");
  await s.implement(3, [...writing(ORDER_ENDPOINT), ...writing({ "page.js": "new\n" }, "web")]);
  expect(await s.judged("private-notes.txt")).toBe("mine\n");
  expect(await outcome(downloadChange(s.engineer, { ...s.at, change: 1, form: "patch" }))).toBe("required");

  s.shop.git("fetch", await download(s, "bundle", { repository: "shop" }), "sekisho/orders-1");
  expect(s.shop.git("log", "--format=", "--name-only", "HEAD..FETCH_HEAD")).toBe("app.js");
  web.git("am", await download(s, "patch", { repository: "web" }));
  expect(unwrap(await refreshChange(s.engineer, { ...s.at, change: 1 })).patches.map(({ fit }) => fit)).toEqual([
    "waiting",
    "taken",
  ]);
});

test("a store that never held the commit makes the same one again", async () => {
  const s = await makeImplementerScene();
  const change = await s.implement(3, writing(ORDER_ENDPOINT));
  await removeStore((await s.snapshot())[0].id);
  expect(unwrap(await readChange(s.viewer, { ...s.at, change: 1 })).files).toHaveLength(1);
  expect((await s.snapshot())[0].commit).toBe(change.patches[0].commit);
});

test("discarding takes a change out and reopens its finding, but not from under a pass", async () => {
  const s = await makeImplementerScene();
  await s.implement(3, writing(ORDER_ENDPOINT));
  unwrap(await s.judge(3, { feature }));
  expect(await outcome(discardChange(s.engineer, { ...s.at, change: 1 }))).toBe("change-judged");

  const findingId = await s.file({ feature, gate: 4 });
  await s.implement(findingId, writing(ORDER_FIX));
  unwrap(await discardChange(s.engineer, { ...s.at, change: 2 }));
  expect(await s.judged("orders.js")).toBe(SHOP["orders.js"]);
  expect((await db().finding.findUnique({ where: { id: findingId } })).status).toBe("open");
  expect(await outcome(discardChange(s.engineer, { ...s.at, change: 2 }))).toBe("change-not-waiting");
});

test("a feature is not accepted until its branch has taken the change", async () => {
  const s = await makeImplementerScene();
  await s.implement(3, writing(ORDER_ENDPOINT));
  await s.passThrough(17, feature);
  unwrap(await s.submit(18, { feature }));
  expect(await outcome(startAcceptance(s.colleague, s.at))).toBe("change-not-taken");
  s.shop.git("am", await download(s, "patch"));
  expect(await outcome(startAcceptance(s.colleague, s.at))).toBe("ok");
});
