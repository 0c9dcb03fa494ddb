import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { NO_CONFIG } from "@/lib/domain/commands/config";
import { uncovered } from "@/lib/domain/commands/evidence";
import { FIX_BLANK_SCREEN, makeProduct, makeTool, PASSWORDS } from "@/test/product/product";
import { scratch } from "@/test/scratch";
import { pinRepository } from "@/test/snapshot";
import { isInUse } from "./hold-address";
import { withEnvironment } from "./with-environment";

vi.setConfig({ testTimeout: 240_000 });

async function shop(webFiles = {}) {
  const { api, web, config, address } = await makeProduct(scratch());
  web.commit(webFiles);
  const snapshot = [await pinRepository("api", api.path), await pinRepository("web", web.path)];
  const live = (work, change = {}, following = {}) =>
    withEnvironment(snapshot, { ...config, environment: { ...config.environment, ...change } }, following, work);
  return { live, config, snapshot, address, setup: config.environment };
}

/** A second server of the test's own, which counts whoever reaches it. */
async function neighbour(port = 0) {
  const server = createServer((_, response) => response.end("neighbour"));
  const reached = vi.fn();
  await once(server.on("connection", reached).listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { reached, host: `127.0.0.1:${server.address().port}` };
}

describe("an environment that lacks something runs nothing, and says what", () => {
  const work = () => expect.unreachable("the work ran");

  test("none is configured", async () => {
    const { environment } = await withEnvironment([], NO_CONFIG, {}, work);
    expect(environment).toMatchObject({ ready: false, missing: [{ code: "not-configured" }] });
  });

  test("a dead health check; it is still taken down", async () => {
    const { live, address } = await shop();
    const health = [{ name: "queue", check: "echo no queue; false" }];
    const { environment } = await live(work, { health, waitSeconds: 1, down: "echo taken down" });
    expect(environment.missing).toContainEqual({ code: "unhealthy", name: "queue", detail: "exit 1\nno queue" });
    expect(environment.commands.at(-1)).toMatchObject({ output: "taken down\n", exitCode: 0 });
    expect(await isInUse(address)).toBe(false);
  });

  test("an up command that fails", async () => {
    const { environment } = await (await shop()).live(work, { up: "echo no database; exit 3" });
    expect(environment.missing).toEqual([{ code: "up-failed", name: null, detail: "exit 3\nno database" }]);
  });

  test("a role that cannot sign in", async () => {
    const { live, setup } = await shop();
    const [buyer, manager] = setup.roles;
    const { environment } = await live(work, {
      roles: [
        { ...buyer, expect: "Welcome" },
        { ...manager, password: "not this" },
      ],
    });
    expect(environment).toMatchObject({ ready: false, healthy: ["api", "web"], signedIn: ["buyer"] });
    expect(environment.missing).toEqual([
      { code: "cannot-sign-in", name: "manager", detail: expect.stringContaining("Wrong password") },
    ]);
  });

  test("something else at its address", async () => {
    const { live, address } = await shop();
    await neighbour(Number(new URL(address).port));
    const { environment } = await live(work);
    expect(environment).toMatchObject({ missing: [{ code: "address-in-use", name: address }], commands: [] });
  });

  test("no leave to run outside the sandbox", async () => {
    const { snapshot, config, setup } = await shop();
    const outside = { ...config, allowUnsandboxed: false, environment: { ...setup, outsideSandbox: true } };
    const { environment } = await withEnvironment(snapshot, outside, {}, work);
    expect(environment).toMatchObject({ missing: [{ code: "no-sandbox" }], commands: [] });
  });

  test("a cancel while it comes up", async () => {
    const cancel = new AbortController();
    const following = { signal: cancel.signal, onOutput: () => cancel.abort() };
    const { environment } = await (await shop()).live(work, { up: "sleep 600", waitSeconds: 600 }, following);
    expect(environment.missing).toMatchObject([{ code: "stopped" }]);
  });
});

test("a product with no screen is driven by its end-to-end command", async () => {
  const { tool, config } = makeTool(scratch());
  const run = async () =>
    withEnvironment([await pinRepository("tool", tool.path)], config, {}, (live) => live.runEndToEnd());
  expect(await run()).toMatchObject({ environment: { ready: true, screen: false }, value: { green: true } });
  tool.commit({ "cli.mjs": "console.log(5)" });
  expect((await run()).value).toMatchObject({ green: false, fault: "exit-code" });
});

test("a reviewer signs in, acts, and captures the blank screen of an outage", async () => {
  const { live, setup, address } = await shop({ "help.html": `<img src="data:,"><p>Try ${PASSWORDS.manager}</p>` });
  const { environment, value } = await live(async ({ browser }) => {
    const use = async (name, input = {}) => (await browser.run(name, input)).text;
    expect(uncovered(setup, browser.coverage())).toEqual({ roles: ["buyer", "manager"], dependencies: ["api"] });
    expect(await use("sign_in", { role: "manager" })).toContain("Welcome, manager");
    expect(await use("open_page", { path: "/help.html" })).toContain("Try [masked]");
    expect(await use("sign_in", { role: "buyer" })).toContain("Welcome, buyer");
    expect(await use("open_page", { path: "/stock" })).toContain("HTTP 403");
    await use("open_page", { path: "/items" });
    expect(await use("act", { action: "click", role: "button", name: "Reserve" })).toContain("2 such elements");
    expect(await use("act", { action: "click", role: "button", name: "Reserve Teapot" })).toContain("is reserved");

    expect(await browser.run("stop_dependency", { name: "moon" })).toMatchObject({ outcome: "refused" });
    await use("stop_dependency", { name: "api" });
    await use("screenshot", { caption: "A page from before the outage proves nothing" });
    expect(browser.coverage().seenDown).toEqual([]);
    expect(await use("open_page", { path: "/items" })).toContain("The page is blank");
    expect(await use("screenshot", { caption: "Items without the API" })).toContain("Screenshot 2");
    await use("start_dependency", { name: "api" });
    expect(await use("open_page", { path: "/items" })).toContain("Kettle $24.00");
    return { axe: await browser.axe(), coverage: browser.coverage(), ...browser.evidence() };
  });

  expect(environment).toMatchObject({ ready: true, signedIn: ["buyer", "manager"] });
  expect(uncovered(setup, value.coverage)).toEqual({ roles: [], dependencies: [] });
  expect(value.coverage).toMatchObject({ actions: 1, notRestarted: [] });
  const [before, during] = value.screenshots;
  expect([before.blank, during.blank]).toEqual([false, true]);
  expect(during).toMatchObject({ path: "/items", role: "buyer", down: ["api"] });
  expect(during.png.subarray(1, 4).toString()).toBe("PNG");
  expect(during.consoleErrors.join()).toContain("502");
  expect(value.consoleErrors).toContainEqual(
    expect.objectContaining({ text: expect.stringMatching(/^Uncaught (?!Uncaught)/), down: ["api"] }),
  );
  // The buyer's refused /stock is no page of theirs, and so no gap.
  expect(value.axe).toMatchObject({
    violations: [{ rule: "image-alt", path: "/help.html", role: "manager" }],
    unscanned: [],
  });
  expect(await isInUse(address)).toBe(false);
});

test("axe names a role that can no longer sign in, and an uncaught error is called so once", async () => {
  // The first has the text that Chromium gives when it has no exception object.
  const scripts = '<script>throw "Uncaught TypeError: no tea"</script><script>(</script>';
  const { live, setup } = await shop({ "broken.html": scripts });
  const roles = [{ ...setup.roles[0] }];
  const { value } = await live(
    async ({ browser }) => {
      await browser.run("sign_in", { role: "buyer" });
      await browser.run("open_page", { path: "/broken.html" });
      roles[0].password = null;
      return { ...(await browser.axe()), ...browser.evidence() };
    },
    { roles },
  );
  expect(value.unscanned).toEqual([{ role: "buyer", path: null }]);
  expect(value.consoleErrors.map(({ text }) => text)).toEqual(
    Array(2).fill(expect.stringMatching(/^Uncaught (?!Uncaught)/)),
  );
});

test("after the fix the outage has words, and work that throws still leaves the dependency started", async () => {
  const { live, setup, address } = await shop(FIX_BLANK_SCREEN);
  const [api] = setup.dependencies;
  const trail = join(scratch(), "trail");
  const change = {
    outsideSandbox: true,
    roles: setup.roles.slice(0, 1),
    down: `echo down >> ${trail}`,
    dependencies: [{ ...api, start: `echo start >> ${trail}; ${api.start}` }],
  };
  const run = live(async ({ browser, environment }) => {
    expect(environment.sandboxed).toBe(false);
    await browser.run("sign_in", { role: "buyer" });
    await browser.run("stop_dependency", { name: "api" });
    expect((await browser.run("open_page", { path: "/items" })).text).toContain("cannot be loaded now");
    expect(existsSync(trail)).toBe(false);
    throw new Error("the reviewer broke");
  }, change);
  await expect(run).rejects.toThrow("the reviewer broke");
  expect(readFileSync(trail, "utf8")).toBe("start\ndown\n");
  expect(await isInUse(address)).toBe(false);
});

test("the browser reaches no address but the product's, and its pictures show no password", async () => {
  const other = await neighbour();
  const away = `http://${other.host}/`;
  const shown = (words) => `<p style="font-family:monospace">${words}</p><input value="${words}">`;
  const { live, setup, config } = await shop({
    "out.html": `<img src="${away}a"><iframe src="${away}b"></iframe><a href="${away}c" target="_blank">Pop up</a>
      <a href="${away}d">Leave</a><script>fetch("${away}e"); new WebSocket("ws://${other.host}/");
      new Worker(URL.createObjectURL(new Blob(['fetch("${away}f")'])))</script>`,
    "one.html": shown(PASSWORDS.manager),
    "two.html": shown("another secret!"),
    "three.html": shown("nothing to hide"),
  });
  config.secrets.push({ name: "OTHER", value: "another secret!" });
  await live(
    async ({ browser }) => {
      await browser.run("sign_in", { role: "manager" });
      for (const path of [away, `//${other.host}/`, "data:text/html,hello"]) {
        expect(await browser.run("open_page", { path })).toMatchObject({ outcome: "refused" });
      }
      expect((await browser.run("open_page", { path: "/out.html" })).text).toContain("Blocked");
      await browser.run("act", { action: "click", role: "link", name: "Pop up" });
      const left = await browser.run("act", { action: "click", role: "link", name: "Leave" });
      expect(left.text).toContain("No page of the product");
      expect((await browser.run("open_page", { path: `/away?${away}` })).text).toContain("Blocked");

      for (const name of ["one", "two", "three"]) {
        await browser.run("open_page", { path: `/${name}.html` });
        await browser.run("screenshot", { caption: name });
      }
      const [one, two, three] = browser.evidence().screenshots.map(({ png }) => png);
      expect([one.equals(two), one.equals(three)]).toEqual([true, false]);
    },
    { roles: setup.roles.slice(1) },
  );
  expect(other.reached).not.toHaveBeenCalled();
});
