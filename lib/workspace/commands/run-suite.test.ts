import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { RunConfigInput } from "@/lib/domain/commands/config";
import { env } from "@/lib/env";
import { gitRepository } from "@/test/git-repository";
import { scratch } from "@/test/scratch";
import { pinRepository } from "@/test/snapshot";
import { runSuite } from "./run-suite";
import { findSandbox } from "./sandbox";

const hasSandbox = "words" in (await findSandbox());
const report = (cases: string) => `<testsuite>${cases}</testsuite>`;
const GREEN = report('<testcase name="adds"/>');
const writes = (xml: string, file = "junit.xml") => `echo '${xml}' > ${file}`;

async function prepare(suite, { files = {}, ...settings } = {}) {
  const { path } = gitRepository(join(scratch(), "shed"), { "README.md": "A shed", ...files });
  const suites = [{ repository: "shed", junit: "junit.xml", ...suite }];
  const config = RunConfigInput.parse({ allowUnsandboxed: true, suites, ...settings });
  return [await pinRepository("shed", path), config] as const;
}
const run = async (suite, settings?, following?) => runSuite(...(await prepare(suite, settings)), following);

/** Processes that each hold a connection to the test for as long as they live: one in the background, and a daemon. */
async function lingerers() {
  const count = { came: 0, alive: 0 };
  const server = createServer((socket) => {
    Object.assign(count, { came: count.came + 1, alive: count.alive + 1 });
    socket.on("error", () => {}).on("close", () => count.alive--);
    socket.write("hello");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const hold = `process.on("SIGTERM", () => {});
    require("net").connect(${server.address().port}, "127.0.0.1").on("data", () => require("fs").writeFileSync(process.argv[2], ""))`;
  // Off Linux, a process that leaves its group is not found.
  const daemon = `require("child_process").spawn("node", ["hold.cjs", "b"], { detached: ${process.platform === "linux"}, stdio: "ignore" }).unref()`;
  const until = (wanted) => vi.waitFor(() => expect(count).toEqual(wanted), { timeout: 50_000 });
  return {
    files: { "hold.cjs": hold, "daemon.cjs": daemon },
    start: "node hold.cjs a & node daemon.cjs; until [ -e a ] && [ -e b ]; do sleep 0.1; done",
    allCame: () => until({ came: 2, alive: 2 }),
    allGone: () => until({ came: 2, alive: 0 }),
  };
}

afterEach(() => void vi.unstubAllEnvs());

test.each(
  [
    ["no-tests", { test: writes(report("")) }],
    ["all-skipped", { test: writes(report("<testcase><skipped/></testcase>")) }],
    ["exit-code", { test: `${writes(GREEN)}; exit 1` }],
    ["exit-code", { test: `${writes(GREEN)}; kill -9 $$` }],
    ["tests-failed", { test: writes(report("<testcase/><testcase><failure/></testcase>")) }],
    ["report-missing", { test: "true" }],
    ["report-missing", { test: "true", install: writes(GREEN) }],
    ["report-missing", { test: "true" }, { "junit.xml": GREEN }],
    ["report-missing", { test: "true" }, { "junit.xml": { link: "old.xml" }, "old.xml": GREEN }],
    ["report-unreadable", { test: writes(GREEN.slice(0, -3)) }],
    ["report-unreadable", { test: ": > junit.xml" }],
    ["report-unreadable", { test: `${writes(GREEN, "a.xml")}; ${writes("<testsuite>", "b.xml")}`, junit: "*.xml" }],
    ["install-failed", { install: "exit 2", test: writes(GREEN) }],
    ["tests-misplaced", { test: writes(GREEN), testPaths: ["/test/"] }, { "test/a.js": "", "src/b.test.js": "" }],
    ["not-configured", { repository: "another", test: writes(GREEN) }],
  ].map(([fault, suite, files]) => ({ fault, suite, files })),
)("%# is not green: $fault", async ({ fault, suite, files }) => {
  expect(await run(suite, { files })).toMatchObject({ green: false, fault });
});

test("a hung command is ended at the limit, whatever it has written", async () => {
  const result = await run({ test: `${writes(GREEN)}; sleep 600` }, { minutes: 0.02 });
  expect(result).toMatchObject({ green: false, fault: "timed-out", commands: [{ end: "timed-out" }] });
});

test("with no sandbox and no leave from an admin, nothing runs", async () => {
  vi.stubEnv("SEKISHO_BWRAP", join(scratch(), "bwrap"));
  const result = await run({ test: writes(GREEN) }, { allowUnsandboxed: false });
  expect(result).toMatchObject({ fault: "no-sandbox", commands: [] });
});

describe.each(hasSandbox ? [true, false] : [false])("sandboxed: %s", (sandboxed) => {
  beforeEach(() => {
    if (!sandboxed) vi.stubEnv("SEKISHO_BWRAP", join(scratch(), "bwrap"));
  });

  test("an installed suite is green over several reports, has its own secrets but none of the server's", async () => {
    vi.stubEnv("SEKISHO_SECRET", "the-servers-own");
    vi.stubEnv("https_proxy", "http://name:word@127.0.0.1:9");
    const streamed = [];
    const result = await run(
      {
        install: 'mkdir out && touch "$HOME/cache" && npm --version',
        test: `test -e "$HOME/cache" && env && ${writes(GREEN, "out/a.xml")} && ${writes(GREEN, "out/b.xml")}`,
        junit: "out/*.xml",
      },
      { secrets: [{ name: "MINE", value: "the-projects-own" }] },
      { onOutput: (text) => streamed.push(text) },
    );
    expect(result).toMatchObject({ green: true, sandboxed, counts: { passed: 2 }, commands: [{ exitCode: 0 }, {}] });
    for (const output of [result.commands[1].output, streamed.join("")]) {
      expect(output).toContain("MINE=[masked]");
      expect(output).not.toMatch(/SEKISHO_SECRET|SEKISHO_GIT_STORE|https_proxy|-own/);
    }
    expect(readdirSync(join(env.gitStore, "checkouts"))).toEqual([]);
  });

  test("a link out of the checkout is neither read as the report nor emptied", async () => {
    const outside = scratch({ "junit.xml": GREEN });
    const result = await run({ test: "true", junit: "out/junit.xml" }, { files: { out: { link: outside } } });
    expect(result.fault).toBe("report-missing");
    expect(existsSync(join(outside, "junit.xml"))).toBe(true);
  });

  test("no process outlives a suite that passed", async () => {
    const { files, start, allGone } = await lingerers();
    expect((await run({ test: `${start}; ${writes(GREEN)}`, network: true }, { files })).green).toBe(true);
    await allGone();
  });

  test("no process outlives a cancel", async () => {
    const { files, start, allCame, allGone } = await lingerers();
    const cancel = new AbortController();
    const running = run({ test: `${start}; sleep 600`, network: true }, { files }, { signal: cancel.signal });
    await allCame();
    cancel.abort();
    expect((await running).fault).toBe("stopped");
    await allGone();
  });

  test("no process outlives a server that is killed, and outside the sandbox the environment is taken down", async () => {
    const { files, start, allCame, allGone } = await lingerers();
    const folder = scratch();
    const trail = join(folder, "taken-down");
    const environment = { up: `cd shed; ${start}`, down: `touch ${trail}`, endToEnd: { command: "sleep 600" } };
    const [pinned, config] = await prepare({ test: "true" }, { files, environment });
    const contents = `import { withEnvironment } from "@/lib/workspace/live/with-environment";
      withEnvironment(${JSON.stringify([pinned])}, ${JSON.stringify(config)}, {}, (live) => live.runEndToEnd());`;
    const outfile = join(folder, "server.cjs");
    const external = ["playwright", "@axe-core/playwright"];
    await build({
      stdin: { contents, resolveDir: process.cwd() },
      outfile,
      external,
      bundle: true,
      platform: "node",
      tsconfig: "tsconfig.json",
    });

    const server = spawn(process.execPath, [outfile], { stdio: "inherit", detached: true });
    await allCame().finally(() => process.kill(-server.pid, "SIGKILL"));
    await allGone();
    expect(existsSync(trail)).toBe(!sandboxed);
  });
});

describe.runIf(hasSandbox)("in the sandbox", () => {
  test("Sekisho, its data and the home are out of sight, and the system cannot be written", async () => {
    const home = scratch({ diary: "", ".local/share/keys": "", ".local/bin/tool": "" });
    vi.stubEnv("HOME", home);
    vi.stubEnv("PATH", `${process.env.PATH}:${home}/.local/bin`);
    const hidden = [
      env.gitStore,
      join(process.cwd(), "package.json"),
      join(homedir(), "diary"),
      `${home}/.local/share`,
    ];
    const look = `for path in ${hidden.join(" ")} ${home}/.local/bin/tool; do test -e $path && echo $path; done`;
    const { commands } = await run({
      test: `${look}; for path in /usr /etc ${home}/.local/bin; do test -w $path && echo $path; done`,
    });
    expect(commands[0].output).toBe(`${home}/.local/bin/tool\n`);
  });

  test("the install has the network, and the tests only if the project says so", async () => {
    const server = createServer((socket) => socket.on("error", () => {}).end());
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const reach = `node -e 'require("net").connect(${server.address().port}, "127.0.0.1").resume()'`;
    const codes = async (network) =>
      (await run({ install: reach, test: reach, network })).commands.map(({ exitCode }) => exitCode);
    expect([await codes(false), await codes(true)]).toEqual([
      [0, 1],
      [0, 0],
    ]);
  });
});
