import type { Page } from "playwright/test";
import { expectAccessible } from "./support/accessibility";
import { openDialog } from "./support/board";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";

const cellOf = (page: Page, feature: string, gate: number) => page.locator(`#cell-${feature}-${gate}`);
const panelOf = (page: Page) => page.getByRole("dialog", { name: /^#\w+ Gate \d+/ });

test("a feature goes from the Don's word through its gates, and is sent back", async ({ page, sekisho }) => {
  const { owner, path, url, addPerson } = await startProject(page, sekisho);
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Offline inspections", adopt: true });
  const gates = `${url}/h/launch/gates`;
  await page.goto(gates);
  await expect(page.getByText("No features yet")).toBeVisible();
  for (const [slug, side] of Object.entries({ export: "backend", photos: "both" })) {
    await owner.api("POST", `${path}/heists/launch/features`, {
      slug,
      title: slug,
      side,
      criteria: ["It is <b>saved"],
    });
  }
  const erin = await addPerson("Erin Engineer", "engineer");
  const carl = await addPerson("Carl Colleague", "engineer");

  await test.step("the Don confirms gate 1 in the conversation, and a verdict settles gate 2", async () => {
    await expect(page.getByText("next, Olivia Owner confirms gate 1 (Specification) of #export.")).toBeVisible();
    await page.goto(`${url}/h/launch`);
    await expect(page.getByText("It is <b>saved")).toBeVisible();
    await expect(page.getByRole("button", { name: "Answer", exact: true })).toBeEnabled();
    await page.getByRole("radio", { name: "Yes, pass it" }).check();
    await page.getByRole("button", { name: "Answer", exact: true }).click();
    await expect(page.getByRole("heading", { name: /Can every use case of “export”/ })).toBeVisible();
    await owner.api("POST", `${path}/features/export/gates/2/verdict`, { met: true, evidence: "Read it." });
    await expect(page.getByRole("heading", { name: /Is “photos” specified/ })).toBeVisible();
    await owner.api("POST", `${path}/features/photos/gates/1/verdict`, { met: true, evidence: "Read.", through: 2 });
  });

  await test.step("one form submits six gates, and their writer may not check them", async () => {
    await erin.page.goto(`${gates}?feature=export&gate=3`);
    const dialog = await openDialog(erin.page, "Submit work");
    await dialog.getByRole("checkbox", { name: "Gate 8" }).check();
    await dialog.getByRole("button", { name: "Submit", exact: true }).click();
    await expect(panelOf(erin.page)).toContainText("wrote work in #export, so someone else must check it");
    await expect(panelOf(erin.page)).toContainText("Next, a checker who did not write it gives a verdict.");
    await erin.page.keyboard.press("Escape");
    await expect(cellOf(erin.page, "export", 3)).toBeFocused();
    await erin.page.keyboard.press("ArrowDown");
    await erin.page.keyboard.press("ArrowLeft");
    await erin.page.keyboard.press("Enter");
    await expect(panelOf(erin.page)).toContainText("#photos Gate 2");
    await expect(panelOf(erin.page)).toContainText("Olivia Owner: met");
  });

  await test.step("a colleague passes four at once, and sees what a return reopens before filing it", async () => {
    const { page } = carl;
    await page.goto(sekisho.url);
    await page.getByRole("link", { name: /1 feature to check at a gate/ }).click();
    await page.getByRole("link", { name: "Open that gate" }).click();
    let dialog = await openDialog(page, "Give a verdict");
    await dialog.getByRole("radio", { name: "Met", exact: true }).check();
    await dialog.getByRole("checkbox", { name: "Gate 7" }).check();
    await dialog.getByRole("checkbox", { name: "Gate 7" }).uncheck();
    await expect(dialog.getByRole("checkbox", { checked: true })).toHaveCount(4);
    await dialog.getByLabel("Evidence").fill("Broke each criterion and saw its test fail.");

    // The draft outlives a reload, but a choice about an older submission does not come back for a newer one.
    const met = dialog.getByRole("radio", { name: "Met", exact: true });
    await page.reload();
    await openDialog(page, "Give a verdict");
    await expect(met).toBeChecked();
    await expect(dialog.getByRole("checkbox", { checked: true })).toHaveCount(4);
    await erin.api("POST", `${path}/features/export/gates/3/submission`, { note: "Once more." });
    await page.reload();
    await openDialog(page, "Give a verdict");
    await expect(dialog.getByLabel("Evidence")).toHaveValue("Broke each criterion and saw its test fail.");
    await expect(met).not.toBeChecked();
    await expect(dialog.getByRole("checkbox", { checked: true })).toHaveCount(1);
    await met.check();
    await dialog.getByRole("checkbox", { name: "Gate 6" }).check();
    await dialog.getByRole("button", { name: "Record verdict" }).click();
    await expect(panelOf(page).getByRole("status")).toHaveText("Passed");

    await page.getByRole("link", { name: "Go to gate 7" }).click();
    await expect(panelOf(page)).toContainText("#export Gate 7");
    dialog = await openDialog(page, "Give a verdict");
    await dialog.getByRole("radio", { name: "Not met" }).check();
    await dialog.getByLabel("Evidence").fill("The queue has no table.");
    await dialog.getByLabel("Gate", { exact: true }).selectOption("5");
    await expect(dialog).toContainText("A fix voids the passes at gates 5 and 6");
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "Record verdict" }).click();
    await expect(panelOf(page)).toContainText("Carl Colleague: not met");
    await page.goto(gates);
    await expect(cellOf(page, "export", 5)).toHaveAccessibleName(/: Returned$/);
    await expect(page.getByText("Found at gate 7 of #export")).toBeVisible();
    await expectAccessible(page);
    const reply = await carl.api<{ gates: { state: string }[] }>("GET", `${path}/features/export`);
    expect(reply.gates.slice(3, 6).map(({ state }) => state)).toEqual(["passed", "returned", "waiting"]);
  });

  await test.step("an edit says what it reopens before it is saved, and a new title reopens nothing", async () => {
    const { page } = erin;
    await page.goto(`${url}/h/launch/features`);
    const dialog = await openDialog(page, "Edit #export");
    await dialog.getByLabel("Title").fill("Export as CSV");
    await expect(dialog).toContainText("A new title reopens nothing.");
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("heading", { name: "Export as CSV" })).toBeVisible();

    await openDialog(page, "Edit #export");
    await dialog.getByLabel("Acceptance criteria").fill("It is saved\nIt opens in a spreadsheet");
    await expect(dialog).toContainText("Passed: gates 1, 2, 3, 4, 5, and 6");
    await expect(dialog).toContainText("Submitted: gates 7 and 8");
    await expectAccessible(page);
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(page.getByRole("listitem").getByText("It opens in a spreadsheet")).toBeVisible();
    await page.goto(`${gates}?feature=export&gate=1`);
    await expect(panelOf(page)).toContainText("Erin Engineer edited the feature, which reopened the gates from 1");
  });

  await test.step("a verdict form that was open during an edit is refused", async () => {
    await page.goto(`${gates}?feature=export&gate=1`);
    const dialog = await openDialog(page, "Give a verdict");
    await dialog.getByRole("radio", { name: "Met", exact: true }).check();
    await dialog.getByLabel("Evidence").fill("Read it.");
    await erin.api("PATCH", `${path}/features/export`, { criteria: [] });
    await dialog.getByRole("button", { name: "Record verdict" }).click();
    await expect(dialog).toContainText("changed after you looked");
  });

  await test.step("the board's form tells the same, and the screen fits a phone", async () => {
    await page.goto(`${url}/board`);
    const dialog = await openDialog(page, "File a finding");
    await dialog.getByLabel("Feature", { exact: true }).selectOption("photos");
    await dialog.getByLabel("Gate", { exact: true }).selectOption("2");
    await expect(dialog).toContainText("A fix voids the pass at gate 2");

    await page.setViewportSize({ width: 375, height: 740 });
    await page.goto(gates);
    await expectAccessible(page);
    await cellOf(page, "photos", 18).click();
    await expect(panelOf(page)).toContainText("An acceptance run starts here");
    await expectAccessible(page);
    await page.goto(`${gates}?feature=photos&gate=12`);
    await expect(cellOf(page, "photos", 12)).toBeInViewport();
  });
});
