import { randomInt } from "node:crypto";
import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { cancelAcceptance } from "@/lib/operations/acceptance/cancel-acceptance";
import { readAcceptanceOutput, readCapture } from "@/lib/operations/acceptance/read-acceptance";
import { startSweep } from "@/lib/operations/acceptance/start-acceptance";
import { setRunConfig } from "@/lib/operations/commands/run-config";
import { readFinding } from "@/lib/operations/findings/read-finding";
import { allowPlace } from "@/lib/operations/repositories/allowed-places";
import { attachRepository } from "@/lib/operations/repositories/attach-repository";
import { makeAcceptanceScene, seatModel, statesOf } from "@/test/acceptance-scene";
import { attach } from "@/test/attach";
import { block } from "@/test/model-server/model-request";
import { reviewerScript } from "@/test/model-server/reviewer-script";
import { outcome } from "@/test/outcome";
import { processesWith } from "@/test/processes";
import { attachProduct } from "@/test/product/attach-product";
import { BREAK_PAGE, BREAK_WEB_TEST, FIX_BLANK_SCREEN, makeTool } from "@/test/product/product";
import { scratch } from "@/test/scratch";

const SLOW = { timeout: 240_000 };
const ATTESTED = { modes: { suites: "attested", scenarios: "attested", review: "attested" } };
const configure = async (s, config) => unwrap(await setRunConfig(s.admin, { project: s.project, ...config }));
const isUp = (address) =>
  fetch(address).then(
    () => true,
    () => false,
  );

async function withProduct(script = reviewerScript()) {
  const s = await makeAcceptanceScene();
  const product = await attachProduct(s);
  await s.build("items");
  return { ...s, ...product, url: product.address, address: s.address, model: await seatModel(script) };
}

test("a change that breaks a test in the other repository fails gate 18 at step 2, with no review", SLOW, async () => {
  const s = await withProduct();
  s.web.git("switch", "-c", "stock");
  s.web.commit(BREAK_WEB_TEST);
  await s.build("stock", { side: "backend", branch: "stock" });
  const run = await s.accept("stock");
  expect([run.verdict, statesOf(run)]).toEqual(["failed", "not-asked failed not-run not-run not-asked"]);
  expect(run.steps[1].result.suites).toMatchObject([
    { repository: "api", green: true },
    { repository: "web", fault: "tests-failed", commit: s.web.head() },
  ]);
  expect(s.model.requests).toEqual([]);
  expect(run.steps[1].findings).toMatchObject([{ returnTo: { feature: "stock", gate: 6 } }]);
  expect((await s.gates("stock"))[5].state).toBe("returned");

  // The other feature's code is sound. Its run is not live, so it needs no environment.
  await configure(s, { ...s.config, environment: null });
  const sound = await s.accept("items");
  expect([sound.verdict, sound.live, statesOf(sound)]).toEqual([
    "passed",
    false,
    "not-asked passed passed passed not-asked",
  ]);
  const tools = s.model.requests.at(-1).tools.map(({ name }) => name);
  expect(tools).toEqual(["list_files", "read_file", "search_files"]);
  expect((await s.gates("items"))[17].state).toBe("passed");
});

test(
  "a sweep with a dead health check, or a role that cannot sign in, names it and runs nothing else",
  SLOW,
  async () => {
    const s = await withProduct();
    const { environment } = s.config;
    const [buyer, manager] = environment.roles;
    const faults = [
      [
        { health: [{ name: "mail", check: "false" }], waitSeconds: 1 },
        { code: "unhealthy", name: "mail" },
      ],
      [{ roles: [buyer, { ...manager, password: "not the password" }] }, { code: "cannot-sign-in", name: "manager" }],
    ];
    for (const [change, lack] of faults) {
      await configure(s, { ...s.config, environment: { ...environment, ...change } });
      const run = await s.work(await s.sweep());
      expect([run.verdict, statesOf(run)]).toEqual(["lacked-environment", "lacked not-run not-run not-run not-run"]);
      expect(run.steps[0].result.environment.missing).toContainEqual(expect.objectContaining(lack));
    }
    expect(s.model.requests).toEqual([]);
    expect(await isUp(s.url)).toBe(false);
    const round = startSweep(s.owner, { ...s.address, modes: { environment: "attested" } });
    expect(await outcome(round)).toBe("no-way-round");
  },
);

test(
  "a live sweep captures a blank screen and files it; after the fix a second sweep closes the heist",
  SLOW,
  async () => {
    const s = await withProduct();
    await s.build("stock");
    for (const feature of ["items", "stock"]) await s.accept(feature, ATTESTED);

    const run = await s.work(await s.sweep());
    expect([run.verdict, statesOf(run)]).toEqual(["failed", "passed passed passed failed passed"]);
    const { result, findings } = run.steps[3];
    expect(result.gaps).toEqual([]);
    expect(result.coverage).toMatchObject({ signedIn: ["buyer", "manager"], seenDown: ["api"], notRestarted: [] });
    expect(Object.keys(result.coverage.flows)).toEqual(["S1", "S2"]);
    expect(findings).toMatchObject([{ returnTo: { feature: "items", gate: 15 } }]);
    // The UX step saw the items again, so the dependency was back.
    expect(s.model.requests.at(-1).toolResults.at(-1)).toContain("listitem");
    for (const { password } of s.config.environment.roles) {
      expect(JSON.stringify([s.model.requests.map(({ body }) => body), run])).not.toContain(password);
    }

    const { id: findingId } = await db().finding.findFirstOrThrow({ where: { projectId: s.projectId } });
    const { captures } = unwrap(await readFinding(s.viewer, { findingId }));
    expect(captures).toMatchObject([{ path: "/items", down: ["api"], blank: true }]);
    expect(captures[0].consoleErrors).not.toEqual([]);
    const { png } = unwrap(await readCapture(s.viewer, { acceptanceId: run.id, number: captures[0].number }));
    expect(Buffer.from(png).toString("latin1", 1, 4)).toBe("PNG");
    expect(await isUp(s.url)).toBe(false);
    expect(await outcome(s.close())).toBe("heist-not-done");

    s.web.commit(FIX_BLANK_SCREEN);
    await s.mend(findings[0]);
    await s.accept("items", ATTESTED);
    const second = await s.work(await s.sweep());
    expect([second.verdict, second.parts.at(-1)]).toMatchObject(["passed", { name: "axe", status: "passed" }]);
    expect(unwrap(await s.close()).status).toBe("closed");
  },
);

test(
  "a reviewer that claims what its tools did not do is sent back once, and the run is incomplete",
  SLOW,
  async () => {
    const s = await withProduct(reviewerScript({ idle: true }));
    const run = await s.accept("items", { live: true });
    expect([run.verdict, statesOf(run)]).toEqual(["incomplete", "passed passed passed incomplete not-asked"]);
    const gaps = run.steps[3].result.gaps.map(({ kind, subject }) => `${kind} ${subject}`);
    expect(gaps).toEqual(["role buyer", "role manager", "flow S1", "outage api"]);
    expect(s.model.requests.map(({ isRepair }) => isRepair)).toEqual([false, false, true]);
    expect((await s.accept("items")).steps[3].result.gaps).toEqual([{ kind: "unread", subject: "review" }]);
  },
);

test("what axe finds fails the UX step, and returns to the feature whose scenario opened the page", SLOW, async () => {
  const s = await withProduct();
  s.web.commit({ "items.mjs": FIX_BLANK_SCREEN["items.mjs"].replace("<h1>Items</h1>", "<h1>Items</h1><input>") });
  const run = await s.accept("items", { live: true, ux: true, modes: { suites: "attested" } });
  expect([run.verdict, statesOf(run)]).toEqual(["failed", "passed passed passed passed failed"]);
  expect(run.parts[0].findings).toMatchObject([
    { evidence: expect.stringContaining("axe: label"), returnTo: { feature: "items", gate: 15 } },
  ]);
});

/** A reviewer that makes these calls in each step that is named, and passes everything. */
function calling(calls) {
  const idle = reviewerScript({ idle: true });
  return (request) => {
    const [name, input = {}] =
      calls[JSON.parse(block(request.message, "step")).step]?.[request.toolResults.length] ?? [];
    return name && !request.isRepair ? { toolCalls: [{ name, input }] } : idle(request);
  };
}

/** A live run of a product with one role and no dependency, whose web repository has these files too. */
async function reviewed(calls, files = {}) {
  const s = await withProduct(calling(calls));
  s.web.commit(files);
  const { environment } = s.config;
  await configure(s, {
    ...s.config,
    environment: { ...environment, roles: environment.roles.slice(0, 1), dependencies: [] },
  });
  return s.accept("items", { live: true, ux: true, modes: { suites: "attested" } });
}
const SIGN_IN = ["sign_in", { role: "buyer" }];
const BEGIN = ["begin_scenario", { id: "S1" }];
const open = (path) => ["open_page", { path }];

test("reading a page that was left open drives no scenario", SLOW, async () => {
  const run = await reviewed({ review: [SIGN_IN, open("/items"), BEGIN, ["read_page"]] });
  expect([run.verdict, run.steps[3].result.gaps]).toEqual(["incomplete", [{ kind: "flow", subject: "S1" }]]);
});

test("a page that axe could not check is a gap", SLOW, async () => {
  const run = await reviewed({ review: [SIGN_IN, BEGIN, open("/items"), open("/broken")] }, BREAK_PAGE);
  expect([run.verdict, run.parts[0].result.gaps]).toEqual([
    "incomplete",
    [{ kind: "unscanned", subject: "/broken (buyer)" }],
  ]);
});

test("what axe finds in the UX step is filed, though the reviewer keeps quiet about it", SLOW, async () => {
  const calls = {
    review: [SIGN_IN, open("/items"), BEGIN, open("/items")],
    ux: [open("/help.html"), ["check_accessibility"]],
  };
  const run = await reviewed(calls, { "help.html": '<p>Help</p><img src="data:,">' });
  expect(run.steps[3].result.coverage.flows).toEqual({ S1: ["/items"] });
  expect([run.verdict, run.parts[0].status]).toEqual(["failed", "passed"]);
  expect(run.steps[4].findings).toMatchObject([{ evidence: expect.stringContaining("axe: image-alt") }]);
});

test(
  "a suite that has the network finds the product's port free, and the review finds the product up",
  SLOW,
  async () => {
    const s = await withProduct();
    const listen = `node -e 'require("net").createServer().listen(${new URL(s.url).port}, "127.0.0.1").unref()'`;
    const suites = s.config.suites.map((suite) => ({ ...suite, network: true, test: `${listen} && ${suite.test}` }));
    await configure(s, { ...s.config, suites, environment: { ...s.config.environment, dependencies: [] } });
    expect(statesOf(await s.accept("items", { live: true }))).toBe("passed passed passed passed not-asked");
  },
);

test("a model that fails, or has no budget left, gives no pass", async () => {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  await seatModel(() => ({ fault: "bad-key" }));
  const failed = await s.accept("sum");
  expect([failed.verdict, failed.steps[2].result.cause]).toMatchObject([
    "incomplete",
    { failure: { code: "key-refused" } },
  ]);

  await seatModel(reviewerScript());
  await db().heist.updateMany({ where: { projectId: s.projectId }, data: { tokenBudget: 1 } });
  await s.finish(await s.start("sum"), { wired: { result: "unsure" } });
  const spent = await s.accept("sum");
  expect([spent.verdict, spent.steps[2].result.cause]).toEqual(["incomplete", { code: "budget" }]);
  expect(await db().agentRun.count({ where: { slot: spent.id, status: "cancelled" } })).toBe(1);
});

test("a command-line tool is driven by its end-to-end command, and its heist closes", SLOW, async () => {
  const s = await makeAcceptanceScene();
  const folder = scratch();
  const { tool, config } = await makeTool(folder);
  unwrap(await allowPlace(s.admin, { location: folder }));
  unwrap(await attachRepository(s.owner, { project: s.project, location: tool.path }));
  await configure(s, config);
  await s.build("count", { side: "tool" });
  expect((await s.accept("count")).verdict).toBe("passed");

  await configure(s, { ...config, environment: { ...config.environment, endToEnd: { command: "exit 3" } } });
  const red = await s.finish(await s.sweep());
  expect([red.verdict, statesOf(red)]).toEqual(["failed", "passed passed passed not-run not-run"]);
  await s.mend(red.parts[0].findings[0]);
  await configure(s, config);
  await s.accept("count");

  const run = await s.finish(await s.sweep());
  expect([run.verdict, run.steps.map(({ mode }) => mode).join(" ")]).toEqual([
    "passed",
    "here here attested attested attested",
  ]);
  expect(run.parts).toMatchObject([{ name: "end-to-end", status: "passed" }]);
  expect(await outcome(s.close())).toBe("ok");
});

/** A feature whose one suite is this command. `mark` is in the arguments of whatever it leaves in the background. */
async function withSuite(command, minutes = 5) {
  const s = await makeAcceptanceScene();
  await attach(s, "calc", { "sum.js": "1" });
  await s.build("sum", { side: "tool" });
  const mark = `600.${randomInt(1e8, 1e9)}`;
  const suites = [{ repository: "calc", test: `sleep ${mark} >/dev/null 2>&1 &\n${command}`, junit: "junit.xml" }];
  await configure(s, { allowUnsandboxed: true, minutes, suites });
  return { ...s, mark };
}
const writes = (xml) => `echo '${xml}' > junit.xml`;
const GREEN = '<testsuite><testcase name="adds"/></testsuite>';

test.each([
  ["no-tests", writes("<testsuite/>")],
  ["all-skipped", writes('<testsuite><testcase name="adds"><skipped/></testcase></testsuite>')],
  ["exit-code", `${writes(GREEN)}; exit 1`],
  ["report-missing", "true"],
  ["report-unreadable", writes(GREEN.slice(0, -6))],
  ["timed-out", `${writes(GREEN)}; wait`, 0.02],
])("%s never passes, and leaves no process behind", async (fault, command, minutes) => {
  const s = await withSuite(command, minutes);
  const run = await s.accept("sum");
  expect([run.verdict, run.steps[1].result.suites[0].fault]).toEqual(["failed", fault]);
  expect(run.steps[1].findings).toMatchObject([{ returnTo: { feature: "sum", gate: 6 } }]);
  expect(processesWith(s.mark)).toEqual([]);
});

const CUTS = [
  ["cancelled", (s, acceptanceId) => cancelAcceptance(s.owner, { acceptanceId })],
  ["interrupted", (s, acceptanceId) => s.work(acceptanceId, "the job")],
];

async function untilUnderWay(s, acceptanceId) {
  const printed = async () => unwrap(await readAcceptanceOutput(s.viewer, { acceptanceId })).text;
  await vi.waitFor(async () => expect(await printed()).toContain("under way"), { timeout: 50_000, interval: 200 });
}

test.each(CUTS)(
  "output streams while a suite runs, and once it is %s nothing passes or is left running",
  async (code, end) => {
    const s = await withSuite(`${writes(GREEN)}; echo "under" "way"; wait`);
    const acceptanceId = await s.start("sum");
    const working = s.work(acceptanceId, "the job");
    await untilUnderWay(s, acceptanceId);
    expect(processesWith(s.mark)).not.toEqual([]);
    expect(statesOf(await s.work(acceptanceId, "another job"))).toBe("not-asked running pending pending not-asked");

    await end(s, acceptanceId);
    const run = await working;
    expect([run.verdict, run.steps[1].result]).toEqual(["incomplete", { cause: { code } }]);
    expect(processesWith(s.mark)).toEqual([]);
  },
);

test.each(CUTS)("a suite that ended red stays red when the run is %s during the next", SLOW, async (code, end) => {
  const s = await makeAcceptanceScene();
  const red = writes('<testsuite><testcase name="adds"><failure/></testcase></testsuite>');
  const commands = Object.entries({ api: red, web: 'echo "under" "way"; sleep 600' });
  for (const [repository] of commands) await attach(s, repository, { "sum.js": "1" });
  await s.build("sum", { side: "tool" });
  const suites = commands.map(([repository, test]) => ({ repository, test, junit: "junit.xml" }));
  await configure(s, { allowUnsandboxed: true, suites });
  const acceptanceId = await s.start("sum");
  const working = s.work(acceptanceId, "the job");
  await untilUnderWay(s, acceptanceId);

  await end(s, acceptanceId);
  const run = await working;
  const result = { cause: { code }, suites: [{ repository: "api", fault: "tests-failed" }] };
  expect([run.verdict, run.steps[1].result]).toMatchObject(["failed", result]);
  expect(await db().finding.findMany({ where: { projectId: s.projectId } })).toMatchObject([
    { returnGate: 6, filedBy: { name: "acceptance" } },
  ]);
});
