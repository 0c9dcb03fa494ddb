import { join } from "node:path";
import { runningServer } from "../bin/postgres/cluster.mjs";
import { signal } from "../bin/system/processes.mjs";
import { expectAccessible } from "./support/accessibility";
import { answer, button, historyOf, openHeist, promptOf, test, turnOf, wordsOf } from "./support/conversation";
import { expect } from "./support/fixtures";

const DRAFT = "Half a thought";
const patiently = { timeout: 90_000 };

test("pages wait out a dead database and a dead server, keep the draft, and come back unaided", async ({
  page,
  sekisho,
  allowBrowserError,
}) => {
  test.slow();
  allowBrowserError(
    /net::ERR_|status of 50[03]|Minified React error #441|error occurred in the Server Components render/,
  );
  const { owner, path, heistUrl } = await openHeist(page, sekisho);
  await answer(page, "Approve");
  await turnOf(page).getByRole("radio").first().check();
  await wordsOf(page).fill(DRAFT);
  const prompt = await promptOf(page).innerText();
  let loads = 0;
  page.on("load", () => loads++);

  /** Has the page refresh itself, and does `harm` just as it asks. */
  async function duringRefresh(name, harm) {
    const harmed = Promise.withResolvers();
    let done = false;
    await page.route(/_rsc=/, async (route) => {
      if (!done && !route.request().headers()["next-router-prefetch"]) {
        done = true;
        await renaming;
        harmed.resolve(await harm());
      }
      await route.continue();
    });
    const renaming = owner.api("PATCH", path, { name });
    await harmed.promise;
  }

  const notice = page.getByText("The database is not answering. Trying again");
  const opened = await page.context().newPage();
  await test.step("while the database is down, every page says so", async () => {
    try {
      await duringRefresh("Renamed once", () => {
        // The launcher is held still, or it would start Postgres again at once.
        signal(sekisho.launcher.pid, "SIGSTOP");
        const { pid } = runningServer(join(sekisho.dataDir, "postgres"));
        signal(pid, "SIGKILL");
        return expect.poll(async () => (await fetch(`${sekisho.url}/api/health`)).status).toBe(503);
      });
      await expect(notice).toBeVisible();
      await button(page, "Answer").click();
      await expect(turnOf(page).getByRole("alert")).toContainText("The database is not answering.");
      await expect(wordsOf(page)).toHaveValue(DRAFT);

      await opened.goto(heistUrl);
      await expect(opened.getByRole("heading", { name: "The database is not answering" })).toBeVisible();
      await expectAccessible(opened);
    } finally {
      signal(sekisho.launcher.pid, "SIGCONT");
    }
  });

  await test.step("the launcher starts Postgres again, and both pages follow", async () => {
    await expect(wordsOf(opened)).toHaveValue(DRAFT, patiently);
    await opened.close();
    await expect(notice).toBeHidden();
    await expect(page.getByRole("banner")).toContainText("Renamed once");
  });

  await test.step("a server that dies during a refresh leaves the page on show", async () => {
    await duringRefresh("Renamed twice", sekisho.kill);
    await expect(page.getByText("Not connected.")).toBeVisible();
    await expect(wordsOf(page)).toHaveValue(DRAFT);
    await sekisho.restart();
    await expect(page.getByRole("banner")).toContainText("Renamed twice");
    await expect(page.getByText("Not connected.")).toBeHidden();
  });

  await expect(promptOf(page)).toHaveText(prompt);
  await button(page, "Answer").click();
  await expect(historyOf(page)).toContainText(DRAFT);
  expect(loads).toBe(0);
});
