import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import stringWidth from "string-width";
import { expect, onTestFinished, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { attach } from "@/test/attach";
import { sekisho } from "@/test/command";
import { makeCommandScene } from "@/test/command-scene";
import { listen, serveRest } from "@/test/rest-server";
import { sarif } from "@/test/sarif";
import { scratch } from "@/test/scratch";

vi.setConfig({ testTimeout: 240_000 });

const GREEN = '<testsuite><testcase name="adds"/></testsuite>';
const saying = (code, words) => ({ code, out: expect.stringContaining(words) });
const failing = (words) => ({ code: 2, err: expect.stringContaining(words) });

test("status aligns Japanese titles, says what is next, and is coloured only when wanted", async () => {
  const { run, add, passThrough, file } = await makeCommandScene();
  await add("cart", { title: "カートに入れる", side: "backend" });
  await passThrough(3);
  await file({ feature: "photos", gate: 2 });

  const { code, out } = await run("status", { env: { FORCE_COLOR: "1", NO_COLOR: "1" } });
  const rows = out.split("\n").filter((line) => line.startsWith("#"));
  const cells = rows.map((row) => row.match(/^(.*?) ((?:[PcoR.-] {2}){17}.)$/));
  expect(cells.map((cell) => cell[2].replaceAll(" ", ""))).toEqual([
    "PPPo..............",
    "oR................",
    "o........--------.",
  ]);
  expect(new Set(cells.map((cell) => stringWidth(cell[1]))).size).toBe(1);
  expect(out).toContain("This may not ship yet: next, Owner confirms gate 1");
  expect([code, out.includes("\x1b")]).toEqual([0, false]);
  expect((await run("status", { env: { FORCE_COLOR: "1" } })).out).toContain("\x1b[32m P ");
  expect(JSON.parse((await run("status --heist launch --json")).out).heists).toMatchObject([{ next: { gate: 1 } }]);
});

test("submit hands in the next gate, and says why it cannot", async () => {
  const { run, tokens, passThrough, states } = await makeCommandScene();
  const submit = (more = "", token = tokens.implement) => run(`submit --feature export${more}`, { token });
  expect(await submit()).toMatchObject(failing("a person confirms gate 1 first"));
  await passThrough(2);
  expect(await submit("", tokens.read)).toMatchObject(failing("Set SEKISHO_TOKEN to a token that may"));
  expect(await submit(" --note Done.")).toMatchObject(saying(0, "gate 3 of #export"));
  expect(await submit(" --through 6")).toMatchObject(saying(0, "gates 4, 5, 6"));
  expect(await states()).toMatch(/^PPc\./);
});

test("a scan is reported by its content, and findings lists every page of it", async () => {
  const { run, projectId } = await makeCommandScene();
  const many = Array.from({ length: 520 }, (_, index) => ({ path: `src/${index}.ts` }));
  const stopped = sarif([], { invocations: [{ executionSuccessful: false }] });
  const cwd = scratch({ "a.xml": JSON.stringify(sarif(many)), "b.sarif": JSON.stringify(stopped), "c.sarif": "Oops" });
  const report = (more) => run(`report --feature export ${more}`, { cwd });
  expect(await report("a.xml")).toMatchObject(failing("Give --source"));
  expect(await report("c.sarif --source lint")).toMatchObject(failing("neither SARIF nor JUnit"));
  expect(await report("a.xml --source lint --commit abc1234")).toMatchObject(saying(0, "520 new"));
  expect(await db().scan.findMany({ where: { feature: { projectId } } })).toMatchObject([
    { source: "lint", commit: "abc1234" },
  ]);
  expect(await report("b.sarif --source lint")).toMatchObject(saying(1, "Incomplete"));

  const { findings } = JSON.parse((await run("findings --limit 1000 --json")).out);
  expect(new Set(findings.map(({ key }) => key)).size).toBe(520);
  expect(await run("findings --limit 2")).toMatchObject(saying(0, "520 findings, of which 2 are shown"));
  expect(await run("findings --feature photos")).toMatchObject(saying(0, "No finding matches"));
  expect(await run("findings --feature fotos")).toMatchObject(failing("no feature #fotos"));
});

test("accept starts a run, report sends its tests with the exit code and commit, and accept follows it", async () => {
  const scene = await makeCommandScene();
  const { path: cwd, git, commit } = await attach(scene, "calc", { ".gitignore": "junit.xml\n", "sum.js": "" });
  git("switch", "-qc", "sum");
  const head = commit({ "sum.js": "add();\n" });
  await scene.build("sum", { side: "tool", branch: "sum" });
  const run = (line, env) => scene.run(line, { cwd, env });
  writeFileSync(join(cwd, "junit.xml"), GREEN);

  const { id } = JSON.parse((await run("accept --reported suites --no-wait --json")).out);
  expect(await run("accept --follow --timeout 1")).toMatchObject(failing("To be reported by a check token"));
  expect(await run("report junit.xml")).toMatchObject(failing("Give --exit-code"));
  expect(await run("report junit.xml --exit-code 0 --commit 1234567")).toMatchObject(failing(head));
  writeFileSync(join(cwd, "sum.js"), "edited();\n");
  expect(await run("report junit.xml --exit-code 0")).toMatchObject(failing("uncommitted changes"));
  git("restore", "sum.js");
  expect(await run("report junit.xml --exit-code 0")).toMatchObject(saying(0, "Green: 1 passed"));

  // The run ends while it is being followed, behind a server that is down for a moment.
  let looks = 0;
  const restarting = await listen((request, response) => {
    if (!request.url.includes("/output") || ++looks > 1) return serveRest(request, response);
    scene.finish(id).then(() => response.writeHead(503).end());
  });
  onTestFinished(restarting.close);
  const followed = await run("accept --follow", { SEKISHO_URL: restarting.url });
  expect(followed).toMatchObject({ ...saying(0, "Passed: "), err: expect.stringContaining("Trying again") });
  expect(await run("check")).toMatchObject(saying(0, "#sum may ship"));
});

test("report asks for --repository when the run has several", async () => {
  const scene = await makeCommandScene();
  const { path: cwd, git, commit } = await attach(scene, "calc", { ".gitignore": "junit.xml\n", "sum.js": "" });
  await attach(scene, "web", { "page.js": "" });
  git("switch", "-qc", "sum");
  commit({ "sum.js": "add();\n" });
  await scene.build("sum", { side: "tool", branch: "sum" });
  writeFileSync(join(cwd, "junit.xml"), GREEN);
  const run = (line) => scene.run(line, { cwd });

  await run("accept --reported suites --no-wait");
  expect(await run("report junit.xml --exit-code 0")).toMatchObject(failing("Give --repository"));
  expect(await run("report junit.xml --exit-code 0 --repository calc")).toMatchObject(saying(0, "report of web"));
});

test("a sweep exits 1 over a non-zero exit code, and 2 if it judged nothing", async () => {
  const scene = await makeCommandScene();
  await scene.build("sum", { side: "tool" });
  const run = (line) => scene.run(`${line} --heist release`, { cwd: scratch({ "junit.xml": GREEN }) });

  const { id } = JSON.parse((await run("sweep --attested environment --reported suites --no-wait --json")).out);
  await scene.handIn(id);
  expect(await run("report junit.xml --exit-code 3 --commit abc1234")).toMatchObject(saying(1, "Not green"));
  await scene.work(id);
  expect(await run("sweep --follow")).toMatchObject(saying(1, "#sum gate 6"));

  await scene.work(await scene.sweep());
  expect(await run("sweep --follow")).toMatchObject(saying(2, "Lacked environment"));
});

test("a client command loads no database code", async () => {
  const { run } = await makeCommandScene();
  const hooks = `export function resolve(name, context, next) {
    if (/^(@prisma|pg|pino|next)\\b/.test(name)) throw new Error("It loaded " + name);
    return next(name, context);
  }`;
  const register = 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);';
  const cwd = scratch({ "hooks.mjs": hooks, "register.mjs": register });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, "register.mjs"))}` };
  const lines = ["status", "check", "submit", "findings", "report none.xml", "accept"];
  const errors = await Promise.all(lines.map(async (line) => (await run(line, { env })).err));
  expect(errors.join("")).not.toContain("It loaded");
  expect((await sekisho(["backup", "a.tar.gz"], { cwd, env })).err).toContain("It loaded");
});

test("every command's help has an example of it", async () => {
  const help = async (...words) => (await sekisho([...words, "--help"], { cwd: scratch() })).out;
  const names = [...(await help()).split("Examples:")[0].matchAll(/^ {2}(?!help)([a-z]+)/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(["serve", "check", "sweep"]));
  for (const name of names) expect((await help(name)).split("Examples:")[1], name).toContain(`sekisho ${name}`);
});
