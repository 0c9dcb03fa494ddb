import type { Page } from "playwright/test";
import { type Shown, sarif } from "../test/sarif";
import { expectAccessible } from "./support/accessibility";
import { openDialog, openFinding, rowOf } from "./support/board";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";

async function upload(page: Page, feature: string, text: string) {
  const dialog = await openDialog(page, "Import a scan");
  await dialog
    .getByLabel("SARIF file")
    .setInputFiles({ name: "scan.sarif", mimeType: "text/plain", buffer: Buffer.from(text) });
  await dialog.getByLabel("Scan of").selectOption(feature);
  await dialog.getByLabel("Scanner", { exact: true }).fill("lint");
  await dialog.getByRole("button", { name: "Import", exact: true }).click();
  return dialog;
}

test("scans fill the board, and a finding is assigned and discussed", async ({ page, sekisho, allowBrowserError }) => {
  // The report that is cut off.
  allowBrowserError(/status of 422 .*\/scans\?/);
  const { owner, path, url } = await startProject(page, sekisho);
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Offline inspections", adopt: true });
  for (const slug of ["export", "photos"]) {
    await owner.api("POST", `${path}/heists/launch/features`, { slug, title: slug });
    // Otherwise the Don's question about these gates would come first on Home.
    await owner.api("POST", `${path}/features/${slug}/gates/1/verdict`, { met: true, evidence: "Read.", through: 2 });
  }
  const board = `${url}/board`;
  const debt: Shown = { path: "old/report.ts", code: "eval(formula)" };
  const change: Shown = { path: "src/photos/resize.ts", rule: "eqeqeq", message: "Use <b>===</b>.", code: "a == b" };

  await page.goto(`${url}/settings/paths`);
  await expect(async () => {
    await page.getByLabel("Rules", { exact: true }).fill("src/photos/ #fotos");
    await page.getByRole("button", { name: "Save" }).click({ timeout: 2000 });
    await expect(page.getByRole("main").getByRole("alert")).toContainText("fotos", { timeout: 2000 });
  }).toPass();
  await page.getByLabel("Rules", { exact: true }).fill("src/photos/ #photos");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.goto(board);
  const dialog = await upload(page, "baseline", '{"runs": [');
  await expect(dialog.getByRole("alert")).toContainText("not valid JSON");
  await expectAccessible(page);
  await upload(page, "baseline", JSON.stringify(sarif([debt])));
  await dialog.getByRole("button", { name: "Done" }).click();
  await expect(page.getByText("No finding blocks · 1 in the baseline")).toBeVisible();
  await expect(rowOf(page, "F-1")).toContainText("#baseline");

  await upload(page, "export", JSON.stringify(sarif([debt, change])));
  await expect(dialog.getByRole("definition")).toHaveText(["1", "1", "0", "1"]);
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Done" }).click();
  await expect(rowOf(page, "F-2")).toContainText("#photos");

  const panel = await openFinding(page, board, "F-2");
  await expect(panel.getByText(/^Found in a scan that/)).toBeVisible();
  await panel.getByLabel("Assignee").selectOption({ index: 1 });
  await panel.getByRole("button", { name: "Assign", exact: true }).click();
  await expect(panel.getByText(/assigned it to/)).toBeVisible();
  await panel.getByLabel("Your comment").fill("On it <i>today</i>.");
  await panel.getByRole("button", { name: "Add comment" }).click();
  await expect(panel.getByRole("listitem").getByText("On it <i>today</i>.")).toBeVisible();
  await expect(panel.getByLabel("Your comment")).toHaveValue("");
  await expectAccessible(page);

  await page.goto(new URL(url).origin);
  await page
    .getByRole("link", { name: /Offline inspections/ })
    .first()
    .click();
  await expect(page).toHaveURL(/assignee=me/);
  await expect(rowOf(page, "F-2")).toContainText("Assigned to");

  const scans = `${path}/features/export/scans?source=lint`;
  expect(await owner.api("POST", `${scans}&scope=diff`, sarif([]))).toMatchObject({ resolved: 0 });
  expect(await owner.api("POST", scans, sarif([debt]))).toMatchObject({
    created: 0,
    unchanged: 1,
    resolved: 1,
    complete: true,
  });
});
