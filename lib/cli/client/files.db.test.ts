import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { importRecords } from "@/lib/operations/imports/import-records";
import { listImports } from "@/lib/operations/imports/read-imports";
import { makeCommandScene } from "@/test/command-scene";
import { LIBRARY, taskFile } from "@/test/hora-records";
import { listen } from "@/test/rest-server";
import { scratch } from "@/test/scratch";

vi.mock("next/headers", () => import("@/test/request-scope"));
vi.setConfig({ testTimeout: 180_000 });

test("import previews, then leaves the files for an owner, and status marks their passes", async () => {
  const s = await makeCommandScene();
  const { project, owner } = s;
  const cwd = scratch(LIBRARY);
  symlinkSync(join(scratch({ "a.md": taskFile("outside", "P") }), "a.md"), join(cwd, ".hora/tasks/1.0.0/link.md"));
  const offers = async () => unwrap(await listImports(owner, { project })).offers;

  const preview = await s.run("import", { cwd });
  expect(preview.code).toBe(0);
  expect(preview.out).toMatch(
    /New features +4\n.*Unearned passes \(2\).*Nameless acceptances \(1\).*link\.md.*--send/s,
  );
  expect(await offers()).toEqual([]);

  const { id: offer, url } = JSON.parse((await s.run("import --send --json .hora", { cwd })).out);
  expect(url).toBe(`${s.url}/p/${project}/imports`);
  expect(unwrap(await importRecords(owner, { project, offer })).counts.features).toBe(4);
  expect((await s.run("status --heist 1-0-0")).out).toMatch(/#catalog.* I {2}I .*I pass imported by Owner/s);
  const checked = await s.run("check --feature catalog --no-commit");
  expect(checked).toMatchObject({ code: 0, out: expect.stringContaining("passes imported by Owner") });
  expect(await s.run("import")).toMatchObject({ code: 2, err: expect.stringContaining("holds neither .hora") });
});

test("export writes over no different content unless forced, and through no link", async () => {
  const s = await makeCommandScene();
  const cwd = scratch();
  const run = (more = "") => s.run(`export --heist launch${more}`, { cwd });
  const file = join(cwd, ".hora/tasks/launch/photos.md");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, "My own notes");

  expect(await run()).toMatchObject({ code: 1, out: expect.stringMatching(/differs.*photos\.md/) });
  expect(readdirSync(join(file, ".."))).toEqual(["photos.md"]);
  expect((await run(" --force")).code).toBe(0);
  expect(readFileSync(file, "utf8")).toMatch(/^# #photos/);
  expect(JSON.parse((await run(" --json")).out)).toMatchObject({ written: [], different: [] });

  const [linked, elsewhere] = [scratch(), scratch()];
  symlinkSync(elsewhere, join(linked, ".hora"));
  expect(await run(` --force ${linked}`)).toMatchObject({ code: 2, err: expect.stringContaining("is a link") });
  expect(readdirSync(elsewhere)).toEqual([]);
});

test("export refuses a path that leaves the folder, whatever a server sends", async () => {
  const s = await makeCommandScene();
  const files = [".hora/a.md", ".hora/../../escaped.md"].map((path) => ({ path, text: "x" }));
  const { url, close } = await listen((_, response) => response.end(JSON.stringify({ files })));
  onTestFinished(async () => void (await close()));
  const cwd = scratch();
  expect((await s.run("export --heist launch out", { cwd, env: { SEKISHO_URL: url } })).code).toBe(2);
  expect(["out", "escaped.md"].filter((name) => existsSync(join(cwd, name)))).toEqual([]);
});
