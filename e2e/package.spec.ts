import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { packageRoot } from "../bin/system/folders.mjs";
import { signal } from "../bin/system/processes.mjs";
import { DOSSIER } from "../test/model-server/tool-library";
import { startCommand } from "./support/command";
import { answer, answerUntil, button, historyOf, openHeist, test } from "./support/conversation";
import { expect } from "./support/fixtures";
import { scratchFolder } from "./support/server";

async function npm(cwd: string, ...args: string[]) {
  return (await promisify(execFile)("npm", args, { cwd, maxBuffer: 2 ** 26 })).stdout;
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile());

const changesIn = (folder: string) => filesIn(folder).map((path) => [path, statSync(join(folder, path)).mtimeMs]);

async function packAndInstall() {
  const cwd = scratchFolder();
  const tarball = (await npm(packageRoot, "pack", "--silent", "--pack-destination", cwd)).trim();
  writeFileSync(join(cwd, "package.json"), "{}");
  await npm(cwd, "install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`);
  return { cwd, program: join(cwd, "node_modules/.bin/sekisho") };
}

function expectNothingPrivate(installed: string) {
  const files = filesIn(installed);
  const own = files.filter((path) => !path.includes("node_modules/"));
  const unwanted = /(^|\/)(\.env[^/]*|\.git|fixtures|e2e|test|cache)(\/|$)|\.(test|spec)\.|\.(tsx?|map)$/;
  expect(own.filter((path) => unwanted.test(path))).toEqual([]);
  expect(own).toEqual(expect.arrayContaining(["bin/supervisor.mjs", "bin/system/find-browser.mjs"]));
  expect(files.filter((path) => path.endsWith(".node"))).toEqual([]);

  const manifest = readFileSync(join(packageRoot, ".next/server/server-reference-manifest.json"), "utf8");
  // A checkout as near the top as /app would be taken for the name of a route.
  const paths = packageRoot.split("/").length > 2 ? [packageRoot] : [];
  for (const text of [JSON.parse(manifest).encryptionKey, ...paths]) {
    expect(own.filter((path) => readFileSync(join(installed, path)).includes(text))).toEqual([]);
  }
}

test("the packed tarball, installed elsewhere, does a whole Grilling and runs every command", async ({
  page,
  start,
  startModel,
}) => {
  test.slow();
  const build = readFileSync(join(packageRoot, ".next/BUILD_ID"), "utf8");
  const copy = await packAndInstall();
  const modules = join(copy.cwd, "node_modules");
  const installed = join(modules, "sekisho");
  expect(readFileSync(join(installed, ".packed/.next/BUILD_ID"), "utf8")).toBe(build);
  expect(existsSync(join(modules, "next"))).toBe(false);
  expectNothingPrivate(installed);
  const asInstalled = changesIn(installed);

  const model = await startModel();
  const sekisho = await start({ copy, env: model.env("anthropic") });
  const { url, path, owner, readHeist } = await openHeist(page, sekisho);

  await test.step("pages come with their scripts, styles and fonts", async () => {
    await answerUntil(page, "Will you sign this contract?");
    await answer(page, "Sign");
    await expect(historyOf(page)).toContainText("Olivia Owner signed version 1.");
    const { runs, conclusions } = await readHeist();
    const accepted = runs.filter(({ status }) => status === "accepted").map(({ role }) => role);
    expect(accepted).toEqual(expect.arrayContaining(["proposer", "devils-advocate", "synthesizer"]));
    expect(conclusions).not.toBeNull();
    await expect(page.locator("body")).toHaveCSS("font-family", /Geist/);
    expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toContain("loaded");
    await expect(await page.request.get(`${url}/settings/skills`)).toBeOK();
    await expect(await page.request.get(`${sekisho.url}/api/v1/openapi.json`)).toBeOK();
    // With no cookie, which would make it a write from another origin.
    expect((await fetch(`${sekisho.url}/api/mcp`, { method: "POST", body: "{}" })).status).toBe(401);
    await expect(await page.request.get(`${sekisho.url}/favicon.ico`)).toBeOK();
    expect((await page.request.get(`${sekisho.url}/nowhere`)).status()).toBe(404);
  });

  await page.goto(`${url}/history`);
  const head = await page.getByLabel("Head hash").inputValue();
  const fingerprint = await page.getByLabel("Key fingerprint").inputValue();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  await download.saveAs(join(copy.cwd, "pack.html"));
  const printing = (text: string) => ({ code: 0, stdout: expect.stringContaining(text) });

  await test.step("a backup is restored, and a worker runs on it", async () => {
    expect(await sekisho.run(["backup", "backup.tar.gz"])).toMatchObject({ code: 0 });
    const env = { SEKISHO_DATA_DIR: scratchFolder() };
    expect(await startCommand(["restore", "backup.tar.gz"], env, copy).ended).toMatchObject(printing(head));
    const worker = startCommand(["worker"], env, copy);
    await worker.waitFor(/The worker is running/);
    signal(-worker.pid, "SIGINT");
    expect((await worker.ended).code).toBe(0);
    expect(await sekisho.run(["serve", "--dev"])).toMatchObject({ code: 1, stderr: expect.stringMatching(/--dev/) });
  });

  await test.step("nothing was written to the package, which may be read-only", () => {
    expect(changesIn(installed)).toEqual(asInstalled);
  });

  await test.step("commands that need no database load no library of the server's", async () => {
    const cwd = scratchFolder();
    cpSync(installed, cwd, { recursive: true, filter: (path) => !/\/(\.packed|node_modules)$/.test(path) });
    const bare = { program: join(cwd, "bin/sekisho.mjs"), cwd: copy.cwd };
    const { token } = await owner.api("POST", `${path}/tokens`, { name: "CI", scope: "read" });
    const run = (...args: string[]) =>
      startCommand(args, { SEKISHO_URL: sekisho.url, SEKISHO_TOKEN: token }, bare).ended;
    writeFileSync(join(copy.cwd, "dossier.md"), DOSSIER);
    expect(await run("inspect", "dossier.md")).toMatchObject(printing('"kind":"dossier"'));
    expect(await run("verify", "pack.html", "--fingerprint", fingerprint)).toMatchObject(printing(head));
    const [{ slug }] = (await owner.api("GET", `${path}/features`)).features;
    expect(await run("status", "--project", "depot", "--json")).toMatchObject(printing(slug));
    const check = ["check", "--project", "depot", "--feature", slug, "--no-commit"];
    expect(await run(...check)).toMatchObject({ code: 1, stdout: expect.stringContaining(slug) });

    rmSync(join(cwd, "dist"), { recursive: true });
    expect(await run(...check)).toMatchObject({ code: 2, stderr: expect.stringContaining("never built") });
  });
});
