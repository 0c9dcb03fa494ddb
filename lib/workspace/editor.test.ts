import { generateKeyPairSync } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "@/test/scratch";
import { readerOf } from "@/test/snapshot";
import { EDIT_TOOLS } from "./edit-tools";
import { EDIT_LIMITS, openEditor } from "./editor";
import { withCheckout } from "./throwaway-checkout";

const KEY = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });

async function editing(files, work) {
  const { snapshot } = await readerOf({ api: files, web: { "app.ts": "show()\n" } });
  const onDisk = (folder) => (path) => readFileSync(join(folder, path), "utf8");
  const run = (checkout) => work(openEditor(checkout), onDisk(checkout.folder), snapshot);
  return withCheckout(snapshot, run, { links: false });
}

test("what is written, replaced, moved and deleted is what is read and found next", () =>
  editing({ "src/loan.ts": "const days = 7;\n", "old/note.md": "gone\n" }, async (editor) => {
    expect(await editor.replace("api/src/loan.ts", "7", "$& + 14")).toBeNull();
    expect(await editor.write("web/画面/貸出.ts", "days\n")).toBeNull();
    expect(await editor.move("api/src/loan.ts", "api/lib/loan.ts")).toBeNull();
    expect(await editor.remove("api/old/note.md")).toBeNull();
    expect(await editor.write("api/old", "now a file\n")).toBeNull();

    expect((await editor.reader.list("api")).entries.map(({ name }) => name)).toEqual(["lib", "old"]);
    expect((await editor.reader.search("days", "")).matches).toEqual([
      { path: "api/lib/loan.ts", line: 1, text: "const days = $& + 14;" },
      { path: "web/画面/貸出.ts", line: 1, text: "days" },
    ]);
  }));

test("no edit reaches .git, or leaves the checkout by .., an absolute path or a link", async () => {
  const outside = scratch({ "kept.txt": "kept" });
  const files = { "a.txt": "a\n", out: { link: outside }, kept: { link: join(outside, "kept.txt") } };
  const paths = {
    "api/.git/config": "git",
    "api/.GIT/hooks/pre-commit": "git",
    "api/src/deep/.Git": "git",
    "api/.git./config": "git",
    "api/.g\u200cit/config": "git",
    "api/GIT~1/config": "git",
    "api/.git::$INDEX_ALLOCATION/config": "git",
    "api/.gitmodules": "git",
    ".git/config": "outside",
    "api/../web/app.ts": "outside",
    "../kept.txt": "outside",
    "/api/a.txt": "outside",
    [join(outside, "kept.txt")]: "outside",
    api: "outside",
    "api/src\\..\\..\\x": "name",
    "api/a\0b": "name",
    [`api/${"長".repeat(86)}`]: "name",
    "api/out/new.txt": "link",
    "api/out/kept.txt": "link",
    "api/kept": "link",
    "api/a.txt/below": "in-the-way",
  };
  await editing(files, async (editor, _, snapshot) => {
    for (const [path, fault] of Object.entries(paths)) {
      const faults = [
        await editor.write(path, "x"),
        await editor.replace(path, "kept", "x"),
        await editor.remove(path),
        await editor.move(path, "api/taken.txt"),
        await editor.move("api/a.txt", path),
      ];
      expect([path, ...new Set(faults)]).toEqual([path, fault]);
    }
    expect(editor.reader.snapshot).toEqual(snapshot);
    expect(await editor.reader.read("api/kept")).toEqual({ fault: "link" });
    expect(await editor.write("api/.gitignore", "dist\n")).toBeNull();
  });
  expect(readdirSync(outside)).toEqual(["kept.txt"]);
  expect(readFileSync(join(outside, "kept.txt"), "utf8")).toBe("kept");
});

test("a withheld file cannot be read by renaming it, guessed at by replacing, or made", () =>
  editing({ ".env": "TOKEN=abc\n", "deploy.txt": KEY, "a.txt": "a\n" }, async (editor) => {
    for (const path of ["api/.env", "api/deploy.txt"]) {
      expect(await editor.move(path, "api/plain.txt")).toBe("secret");
      expect(await editor.replace(path, "no such text", "")).toBe("secret");
      expect(await editor.write(path, "")).toBe("secret");
      expect(await editor.remove(path)).toBe("secret");
    }
    expect(await editor.write("api/new.txt", KEY)).toBe("secret");
    expect(await editor.move("api/a.txt", "api/.env.local")).toBe("secret");
    expect(await editor.write("api/.env.example", "TOKEN=\n")).toBeNull();
  }));

test("a file keeps its line ends, its byte order mark, its encoding and its name's Unicode form", () => {
  const decomposed = "が.txt".normalize("NFD");
  const files = {
    "dos.txt": "\uFEFFone\r\ntwo\r\n",
    "sjis.txt": Uint8Array.from([0x82, 0xa0, 0x82, 0xa2, 0x0a]),
    [decomposed]: "old\n",
  };
  return editing(files, async (editor, onDisk) => {
    await editor.replace("api/dos.txt", "one\ntwo", "1\n2");
    expect(onDisk("api/dos.txt")).toBe("\uFEFF1\r\n2\r\n");
    await editor.write("api/dos.txt", "a\nb\n");
    expect(onDisk("api/dos.txt")).toBe("\uFEFFa\r\nb\r\n");
    expect(await editor.replace("api/sjis.txt", "あ", "う")).toBe("not-utf8");
    await editor.write("api/が.txt", "new\n");
    expect(onDisk(`api/${decomposed}`)).toBe("new\n");
  });
});

test("the tools say what was wrong, and hold the limits", () =>
  editing({ "a.txt": "x x\n" }, async (editor) => {
    const said = async (tool, input) => (await EDIT_TOOLS[tool].run(editor, input)).text;
    expect(await said("replace_in_file", { path: "api/a.txt", old: "x", text: "" })).toContain("more than once");
    expect(await said("replace_in_file", { path: "api/a.txt", old: "y", text: "" })).toContain("does not hold");
    expect(await said("rename_file", { path: "api/a.txt", to: "web/a.txt" })).toContain("another repository");
    expect(await said("delete_file", { path: "api/b.txt" })).toContain("does not exist");
    expect(await said("write_file", { path: "api/b.txt" })).toContain("The input was refused");

    expect(await editor.write("api/b.js", `/* ${"\u0001".repeat(9)} */ hidden();`)).toBe("not-utf8");
    const full = "x".repeat(EDIT_LIMITS.fileBytes);
    expect(await editor.write("api/b.txt", `${full}x`)).toBe("write-too-large");
    for (let used = 0; used < EDIT_LIMITS.bytes; used += full.length) {
      expect(await editor.write("api/b.txt", full)).toBeNull();
    }
    expect(await editor.write("api/c.txt", "x")).toBe("too-much");
  }));
