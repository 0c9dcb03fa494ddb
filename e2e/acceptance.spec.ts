import { randomInt } from "node:crypto";
import type { Page } from "playwright/test";
import { startModelServer } from "../test/model-server/model-server";
import { passing, reviewerScript } from "../test/model-server/reviewer-script";
import { processesWith } from "../test/processes";
import { makeProduct } from "../test/product/product";
import { expectAccessible } from "./support/accessibility";
import { openDialog, panelOf } from "./support/board";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";
import { attachRepository } from "./support/repositories";
import { scratchFolder } from "./support/server";

const LONG = { timeout: 120_000 };
const oneCheck = (id: string, title: string) => ({ text: `## ${id}: ${title}\nIt holds.` });
const stepOf = (page: Page, name: string) =>
  page.getByRole("list", { name: "Steps" }).locator("> li", { has: page.getByRole("heading", { name }) });

async function pass(page: Page, item: string | RegExp) {
  const group = page.getByRole("group", { name: item });
  await group.getByRole("radio", { name: "Pass" }).check();
  await group.getByRole("textbox").fill("Tried it, and saw the tea.");
}

test("a feature is accepted, a live sweep shows a blank screen, and the Don closes the heist", async ({
  page,
  start,
}) => {
  test.setTimeout(420_000);
  const model = await startModelServer({ reply: reviewerScript() });
  const { owner, path, url, addPerson } = await startProject(page, await start({ env: model.env("anthropic") }));
  const engineer = await addPerson("Eli Engineer", "engineer");
  const folder = scratchFolder();
  const { api, web, config } = await makeProduct(folder);
  await owner.api("POST", "/allowed-places", { location: folder });
  for (const { path: location } of [api, web]) await owner.api("POST", `${path}/repositories`, { location });
  await owner.api("POST", `${path}/commands`, config);
  await owner.api("POST", `${path}/skills/security-audit`, oneCheck("safe", "Safe"));
  await owner.api("POST", `${path}/skills/acceptance-review`, oneCheck("failure", "Failure is told"));
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Tea online", adopt: true });
  const items = { slug: "items", title: "Items", side: "tool", criteria: ["A buyer sees the teas"] };
  await owner.api("POST", `${path}/heists/launch/features`, items);

  const feature = `${path}/features/items`;
  const met = { met: true, evidence: "Ran it." };
  await owner.api("POST", `${feature}/gates/1/verdict`, { ...met, through: 2 });
  await engineer.api("POST", `${feature}/gates/3/submission`, { through: 8 });
  await owner.api("POST", `${feature}/gates/3/verdict`, { ...met, through: 7 });
  await owner.api("POST", `${feature}/audits`, {});
  await owner.api("POST", `${feature}/audits/1/result`, {
    checks: [{ id: "safe", result: "pass", evidence: "Read it." }],
    examined: [{ subject: "change-set", how: "It was there before." }],
  });
  await owner.api("POST", `${feature}/gates/9/verdict`, met);

  await engineer.page.goto(`${url}/h/launch/gates?feature=items&gate=18`);
  const dialog = await openDialog(engineer.page, "Start an acceptance run");
  await dialog.getByLabel("3. Scenario list").selectOption("attested");
  await dialog.getByLabel("4. Review").selectOption("attested");
  await expectAccessible(engineer.page);
  await dialog.getByRole("button", { name: "Start" }).click();
  await expect(stepOf(engineer.page, "Scenario list")).toContainText("someone else must check it", LONG);
  await expect(engineer.page.getByRole("group", { name: "Output" })).toContainText("node --test");

  await page.goto(new URL(url).origin);
  await page.getByRole("link", { name: /1 acceptance step to attest/ }).click();
  await page.getByRole("link", { name: /^Run 1: gate 18 of #items/ }).click();
  await expect(page.getByRole("button", { name: "End the run as incomplete" })).toBeEnabled();
  await page.getByLabel("Who does what").fill("A buyer signs in and opens the items.");
  for (const check of [/can be seen/, /Refusals/, /starts where/]) await pass(page, check);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Attest this step" }).click();
  for (const item of [/^S1 /, "Failure is told"]) await pass(page, item);
  await page.getByRole("button", { name: "Attest this step" }).click();
  await expect(page.getByText("Every required step passed, and with them gate 18.")).toBeVisible(LONG);
  await expect(stepOf(page, "Review")).toContainText("Attested by Olivia Owner");
  await expect(page.getByText("Not live: the product was not run")).toBeVisible();

  await page.goto(`${url}/h/launch/gates`);
  await expect(page.getByText("every feature is accepted, but the sweep has not been run")).toBeVisible();
  await page.getByRole("link", { name: "Open Acceptance" }).click();
  await (await openDialog(page, "Start a sweep")).getByRole("button", { name: "Start" }).click();
  await expect(page.getByText("Its findings say where the work goes back to.")).toBeVisible(LONG);
  await expect(stepOf(page, "Review")).toContainText("Returns to gate 15 of #items");
  await expectAccessible(page);
  await stepOf(page, "Review").getByRole("link", { name: /^F-1 / }).click();
  const screenshot = panelOf(page, "F-1").getByRole("img", { name: "Screenshot 1, of /items" });
  await expect.poll(() => screenshot.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(panelOf(page, "F-1").getByRole("group", { name: "Console errors" })).toBeVisible();

  await page.goto(`${url}/h/launch/acceptance`);
  await expect(page.getByRole("link", { name: "#items: 1 finding" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Run 2 failed" })).toBeVisible();
  await expectAccessible(page);
  const { id: findingId } = (await owner.api<{ findings: { id: string }[] }>("GET", `${path}/findings?order=board`))
    .findings[0];
  await owner.api("POST", `/findings/${findingId}/tolerance`, { reason: "The API is never down alone." });
  await owner.api("POST", `${path}/heists/launch/sweeps`, {});
  await expect(page.getByRole("link", { name: "Run 3 passed" })).toBeVisible(LONG);
  await (await openDialog(page, "Close the heist")).getByRole("button", { name: "Close it" }).click();
  await expect(page.getByText("This heist is closed")).toBeVisible();
  await model.close();
});

test("a server that is killed in mid-run leaves no process, and the run never passes", async ({ page, sekisho }) => {
  const { owner, path } = await startProject(page, sekisho);
  await attachRepository(owner, path);
  const mark = `600.${randomInt(1e8, 1e9)}`;
  const green = `echo '<testsuite><testcase name="lends"/></testsuite>' > junit.xml`;
  const suites = [{ repository: "shed", test: `${green}; sleep ${mark}`, junit: "junit.xml" }];
  await owner.api("POST", `${path}/commands`, { allowUnsandboxed: true, suites });
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Lend tools", adopt: true });
  const modes = { environment: "attested" };
  const { id } = await owner.api<{ id: string }>("POST", `${path}/heists/launch/sweeps`, { modes });
  const run = `/acceptance-runs/${id}`;
  await owner.api("POST", `${run}/steps/environment`, passing((await owner.api("GET", run)).awaited));
  await expect.poll(() => processesWith(mark), LONG).not.toEqual([]);

  await sekisho.kill();
  await expect.poll(() => processesWith(mark), LONG).toEqual([]);
  await sekisho.restart();
  await expect
    .poll(() => owner.api("GET", run), LONG)
    .toMatchObject({ verdict: "incomplete", steps: [{}, { result: { cause: { code: "interrupted" } } }, {}, {}, {}] });
  expect(processesWith(mark)).toEqual([]);
});
