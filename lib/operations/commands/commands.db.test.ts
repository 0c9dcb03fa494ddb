import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { attach } from "@/test/attach";
import { outcome } from "@/test/outcome";
import { attachProduct } from "@/test/product/attach-product";
import { BREAK_WEB_TEST, PASSWORDS } from "@/test/product/product";
import { makeScene } from "@/test/scene";
import { guessRunConfig, readRunConfig, setRunConfig } from "./run-config";
import { loadRunConfig } from "./stored-config";
import { listTrials, startTrial, stopTrial } from "./trials";

async function shop() {
  const scene = await makeScene();
  const { admin, project } = scene;
  const trialUntil = (isSo) =>
    vi.waitUntil(async () => unwrap(await listTrials(admin, { project })).trials.find(isSo), {
      timeout: 55_000,
      interval: 200,
    });
  return { ...scene, ...(await attachProduct(scene)), trialUntil };
}

test("only an admin sets or tries commands", async () => {
  const { owner, project, config } = await shop();
  for (const operation of [setRunConfig, guessRunConfig, startTrial, listTrials, stopTrial]) {
    expect(await outcome(operation(owner, { project, ...config }))).toBe("needs-admin");
  }
});

test("passwords are stored encrypted, never shown, and kept when left out", async () => {
  const { admin, viewer, project, projectId, config } = await shop();
  const shown = unwrap(await readRunConfig(admin, { project }));
  const suites = [{ ...config.suites[0], install: "TOKEN='written-in-1234' npm ci" }];
  unwrap(await setRunConfig(admin, { project, ...shown, suites, secrets: [{ name: "NPM", value: "npm-secret" }] }));
  unwrap(await setRunConfig(admin, { project, ...unwrap(await readRunConfig(admin, { project })) }));
  expect((await loadRunConfig(db(), projectId)).environment).toEqual(config.environment);

  const entries = await db().ledgerEntry.findMany({
    where: { projectId, kind: "project.commands-set" },
    orderBy: { sequence: "asc" },
  });
  expect(entries.map(({ data }) => data.newSecrets)).toEqual([["role buyer", "role manager"], ["secret NPM"]]);
  const told = JSON.stringify([entries.map(({ data }) => data), unwrap(await readRunConfig(viewer, { project }))]);
  const stored = JSON.stringify([shown, await db().commandSettings.findUnique({ where: { projectId } })]);
  for (const secret of [...Object.values(PASSWORDS), "npm-secret"]) expect(told + stored).not.toContain(secret);
  expect(told).not.toContain("written-in-1234");
});

test("a bad configuration is refused at its field, and changes nothing", async () => {
  const { admin, project, projectId, config } = await shop();
  const [suite] = config.suites;
  const [role] = config.environment.roles;
  const live = (change) => ({ environment: { ...config.environment, ...change } });
  for (const [change, code, field] of [
    [{ suites: [{ ...suite, repository: "moon" }] }, "not-attached", "suites.0.repository"],
    [{ suites: [suite, suite] }, "name-repeated", "suites"],
    [{ suites: [{ ...suite, junit: "../junit.xml" }] }, "not-an-inner-path", "suites.0.junit"],
    [{ secrets: [{ name: "A B", value: "long enough" }] }, "not-a-variable", "secrets.0.name"],
    [live({ address: "http://shop.example.test" }), "not-loopback", "environment.address"],
    [live({ address: "http://127.0.0.1.example.test" }), "not-loopback", "environment.address"],
    [live({ health: [{ name: "far", check: "https://example.test/" }] }), "not-loopback", "environment.health.0.check"],
    [live({ roles: [{ ...role, path: "//example.test" }] }), "not-a-page-path", "environment.roles.0.path"],
    [live({ roles: [{ ...role, name: "new", password: "" }] }), "required", "environment.roles.0.password"],
    [live({ address: null }), "environment-undriven", "environment"],
    [live({ up: " " }), "environment-needs-up", "environment"],
  ]) {
    const result = await setRunConfig(admin, { project, ...config, ...change });
    expect(result).toMatchObject({ refusal: { code, values: { field } } });
  }
  expect(await loadRunConfig(db(), projectId)).toEqual(config);
});

test("a guess from the repository runs green as it is", async () => {
  const { admin, project, trialUntil, ...scene } = await shop();
  await attach({ ...scene, admin, project }, "site", {
    "package.json": JSON.stringify({ scripts: { test: "node --test", start: "node server.js" } }),
    "src/sum.test.js": 'require("node:test")("adds", () => {})',
  });
  const { suites, environment } = unwrap(await guessRunConfig(admin, { project }));
  expect(suites).toMatchObject([{ repository: "site", install: "npm install", testPaths: ["*.test.js"] }]);
  expect(environment.up).toBe("cd site && PORT=4300 npm run start");

  unwrap(await setRunConfig(admin, { project, allowUnsandboxed: true, suites: [{ ...suites[0], install: null }] }));
  expect(await outcome(startTrial(admin, { project }))).toBe("nothing-to-try");
  unwrap(await startTrial(admin, { project, repository: "site" }));
  expect((await trialUntil(({ result }) => result)).result.suite).toMatchObject({ green: true, counts: { passed: 1 } });
});

test("a trial runs the newest code and names the failing test", async () => {
  const { admin, project, web, trialUntil } = await shop();
  const commit = web.commit(BREAK_WEB_TEST);
  unwrap(await startTrial(admin, { project, repository: "web" }));
  const { result, output } = await trialUntil((trial) => trial.result);
  expect(result.suite).toMatchObject({
    commit,
    fault: "tests-failed",
    failures: [{ name: "a price has two decimals" }],
  });
  expect(output).toContain("$18.5");
});

test("a trial's output shows while it runs; it can be stopped; and one that falls silent is lost", async () => {
  const { admin, project, projectId, config, trialUntil } = await shop();
  const suites = [{ ...config.suites[0], test: "echo $((6 * 7)); sleep 600" }];
  unwrap(await setRunConfig(admin, { project, ...config, suites }));
  unwrap(await startTrial(admin, { project, repository: "api" }));
  expect((await trialUntil(({ output }) => output.includes("42"))).result).toBeNull();
  unwrap(await stopTrial(admin, { project, repository: "api" }));
  expect((await trialUntil(({ result }) => result)).result.suite.fault).toBe("stopped");

  await db()
    .$executeRaw`UPDATE "CommandTrial" SET result = NULL, "heardAt" = '2000-01-01' WHERE "projectId" = ${projectId}`;
  expect(unwrap(await listTrials(admin, { project })).trials).toMatchObject([{ result: { lost: true } }]);
});
