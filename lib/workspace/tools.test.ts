import { generateKeyPairSync } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gitRepository } from "@/test/git-repository";
import { scratch } from "@/test/scratch";
import { pinRepository, readerOf } from "@/test/snapshot";
import { openReader } from "./reader";
import { MOST_REPLY_CHARACTERS, SNAPSHOT_TOOLS } from "./tools";

const { list_files: list, read_file: read, search_files: search } = SNAPSHOT_TOOLS;

test("lists, reads and searches several repositories under their names", async () => {
  const reader = await readerOf({
    api: { "src/loan.ts": "// Loans\nexport const LOAN_DAYS = 7;\n", "README.md": "# Api\n", empty: "" },
    web: { "app.ts": "show(loan_days)\n" },
  });
  expect(await list.run(reader, {})).toBe("api/ (3 files)\nweb/ (1 file)");
  expect(await list.run(reader, { path: "./api/" })).toBe(
    "api/src/ (1 file)\napi/README.md (6 bytes)\napi/empty (0 bytes)",
  );
  expect(await read.run(reader, { path: "api/src/loan.ts", from: 2 })).toBe("export const LOAN_DAYS = 7;");
  expect(await read.run(reader, { path: "api/empty" })).toBe("api/empty is empty.");
  expect(await read.run(reader, { path: "api/src" })).toContain("is a folder");
  expect(await search.run(reader, { query: "Loan_Days" })).toBe(
    "api/src/loan.ts:2: export const LOAN_DAYS = 7;\nweb/app.ts:1: show(loan_days)",
  );
  expect(await search.run(reader, { query: "(loan", path: "web" })).toBe("web/app.ts:1: show(loan_days)");
  expect(await search.run(reader, { query: "--version" })).toBe("Nothing matches.");
  expect(await search.run(reader, { query: "a\nb" })).toContain("Give one line of text");
  expect(await read.run(reader, { path: 7 })).toContain("The input was refused");
});

test("no path, link or older commit leads out of the snapshot", async () => {
  const outside = scratch({ "private.txt": "kept outside" });
  const repository = gitRepository(scratch(), { "old.txt": "kept outside" });
  const first = repository.head();
  repository.commit({ "old.txt": null, file: { link: join(outside, "private.txt") }, folder: { link: outside } });
  const reader = openReader([await pinRepository("app", repository.path)]);

  expect(await read.run(reader, { path: "app/file" })).toContain("Links are not followed");
  const paths = [`${outside}/private.txt`, `app/../..${outside}`, "app/folder/private.txt", "app/.git/config", ".."];
  for (const path of [...paths, "app/old.txt", `app/${first}:old.txt`, "app/:(top)*", "app/\0"]) {
    for (const tool of [list, read, search]) {
      expect(await tool.run(reader, { path, query: "kept" })).toMatch(/^The snapshot has no /);
    }
  }
  expect(await search.run(reader, { query: "kept outside" })).toBe("Nothing matches.");
});

test("files that hold secrets are neither read nor searched", async () => {
  const key = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
  const secrets = {
    ".env": "PASS=hunter2",
    "web/.env.production": "PASS=hunter2",
    "deploy/id_ed25519": "hunter2",
    "notes.txt": `hunter2\n${key}`,
    "account.json": JSON.stringify({ id: "hunter2", private_key: key }),
    ".npmrc": "//registry.example.test/:_authToken=hunter2",
  };
  const harmless = { ".env.example": "PASS=", "pem.ts": 'text.startsWith("-----BEGIN PRIVATE KEY-----")' };
  const reader = await readerOf({ app: { ...secrets, ...harmless } });
  for (const path of Object.keys(secrets)) expect(await reader.read(`app/${path}`)).toEqual({ fault: "secret" });
  for (const [path, text] of Object.entries(harmless)) expect(await reader.read(`app/${path}`)).toEqual({ text });
  expect(await search.run(reader, { query: "hunter2" })).toBe("Nothing matches.");
});

test("binaries, huge files and submodules are named for what they are", async () => {
  const repository = gitRepository(scratch(), {
    "logo.png": Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0, 1, 2, 3),
    "dump.sql": "row\n".repeat(300_000),
  });
  repository.git("update-index", "--add", "--cacheinfo", `160000,${"a".repeat(40)},theme`);
  repository.git("commit", "--message", "Add a submodule");
  const reader = openReader([await pinRepository("app", repository.path)]);
  expect(await read.run(reader, { path: "app/logo.png" })).toContain("is not text");
  expect(await read.run(reader, { path: "app/dump.sql" })).toContain("too large");
  expect(await read.run(reader, { path: "app/theme" })).toContain("is a submodule");
  expect(await list.run(reader, { path: "app" })).toContain("app/theme (submodule)");
});

test("reads Japanese names in either normal form, and Shift_JIS", async () => {
  const reader = await readerOf({
    app: {
      ["資料/ガイド 1.md".normalize("NFD")]: "貸出は七日間です。\r\n",
      "old.txt": Uint8Array.of(0x82, 0xb1, 0x82, 0xf1, 0x82, 0xc9, 0x82, 0xbf, 0x82, 0xcd),
    },
  });
  expect(await list.run(reader, { path: "app/資料" })).toContain("app/資料/ガイド 1.md");
  expect(await read.run(reader, { path: "app/資料/ガイド 1.md" })).toBe("貸出は七日間です。");
  expect(await search.run(reader, { query: "七日" })).toBe("app/資料/ガイド 1.md:1: 貸出は七日間です。");
  expect(await read.run(reader, { path: "app/old.txt" })).toBe("こんにちは");
});

test("every reply is bounded, says that it was cut, and can be continued", async () => {
  const lines = Array.from({ length: 2500 }, (_, index) => `line ${index + 1}`);
  const many = Object.fromEntries(lines.slice(0, 300).map((line) => [`many/${line}${"-".repeat(60)}`, "needle"]));
  const reader = await readerOf({ app: { ...many, "long.txt": lines.join("\n"), "min.js": "x".repeat(90_000) } });

  const first = await read.run(reader, { path: "app/long.txt" });
  const from = Number(/Ask again with from = (\d+)/.exec(first)[1]);
  const rest = await read.run(reader, { path: "app/long.txt", from });
  expect([...first.split("\n").slice(0, -1), ...rest.split("\n")]).toEqual(lines);

  const cut = [
    first,
    await read.run(reader, { path: "app/min.js" }),
    await list.run(reader, { path: "app/many" }),
    await search.run(reader, { query: "needle" }),
    await search.run(reader, { query: "line", path: "app/long.txt" }),
  ];
  for (const reply of cut) {
    expect(reply).toMatch(/\[(Cut: .*|line cut)\]$/);
    expect(reply.length).toBeLessThan(MOST_REPLY_CHARACTERS + 200);
  }
});

test("gathers a repository's facts", async () => {
  const reader = await readerOf({
    app: {
      "README.md": "# App",
      "package.json": JSON.stringify({ dependencies: { next: "16.0.0" }, devDependencies: { vitest: "^5" } }),
      "src/loans/due.ts": "",
      "src/loans/due.test.ts": "",
      "node_modules/left/package.json": JSON.stringify({ dependencies: { right: "1" } }),
    },
  });
  expect(await reader.facts()).toEqual([
    {
      name: "app",
      branch: "main",
      commit: reader.snapshot[0].commit,
      fileCount: 5,
      layout: [
        { path: "app/node_modules/", files: 1 },
        { path: "app/src/", files: 2 },
        { path: "app/src/loans/", files: 2 },
        { path: "app/README.md", files: 1 },
        { path: "app/package.json", files: 1 },
      ],
      manifests: ["app/package.json"],
      tests: { count: 1, folders: [{ path: "app/src/loans/", files: 1 }] },
      dependencies: [
        { manifest: "app/package.json", name: "next", version: "16.0.0", dev: false },
        { manifest: "app/package.json", name: "vitest", version: "^5", dev: true },
      ],
      readme: "app/README.md",
      cut: [],
    },
  ]);
});
