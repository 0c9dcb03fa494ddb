import { type BrowserContext, test as base, expect } from "playwright/test";
import { type Sekisho, startSekisho } from "./server";

interface Fixtures {
  /** Starts a server that is stopped after the test. What it printed is attached to a test that fails. */
  start: typeof startSekisho;
  /** A server of this test's own, with no model. `page.goto(sekisho.setupLink)` is where a journey begins. */
  sekisho: Sekisho;
  /** Lets errors that match pass, in this test. The text is the message followed by the address that it is about. */
  allowBrowserError: (pattern: RegExp) => void;
}

/** Every open page asks whose turn it is, at moments of its own, also while a test ends its session or its server. */
const POLL_CUT_OFF = /^Failed to load resource: .*(status of (401|503)|net::ERR_).*\/account\/turns$/;

/** In these tests, a console error or an uncaught exception in any page of any context is a failure. */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  start: async ({}, use, testInfo) => {
    const servers: Sekisho[] = [];
    await use(async (options) => {
      const server = await startSekisho(options);
      servers.push(server);
      return server;
    });
    for (const server of servers.reverse()) {
      await server.stop();
      if (testInfo.status !== testInfo.expectedStatus) {
        await testInfo.attach("server output", { body: server.launcher.printed.stderr });
      }
    }
  },

  sekisho: async ({ start }, use) => use(await start()),

  allowBrowserError: [
    // Needing `start` makes the watch end before the servers stop, which pages that are still open would report.
    async ({ browser, start: _ }, use) => {
      const errors: string[] = [];
      const allowed = [POLL_CUT_OFF];
      const watch = (context: BrowserContext) => {
        context.on("weberror", (event) => errors.push(event.error().stack || event.error().message));
        context.on("console", (message) => {
          if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
        });
      };
      const earlier = browser.contexts();
      earlier.forEach(watch);
      browser.on("context", watch);
      await use((pattern) => allowed.push(pattern));
      browser.off("context", watch);
      const unexpected = errors.filter((error) => !allowed.some((pattern) => error.search(pattern) >= 0));
      for (const context of browser.contexts()) if (!earlier.includes(context)) await context.close();
      expect(unexpected, "errors in the browser").toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
