import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { LIBRARY } from "../test/hora-records";
import { expectAccessible } from "./support/accessibility";
import { openDialog } from "./support/board";
import { expect, test } from "./support/fixtures";
import { addAccount, signIn } from "./support/people";
import { scratchFolder } from "./support/server";

test("existing work is imported from a folder after a preview, is marked as imported, and is exported", async ({
  page,
  sekisho,
}) => {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries({ ...LIBRARY, "src/private.md": "Not a record." })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  await signIn(page, sekisho, await addAccount(sekisho, "Owner"));
  await page.goto(sekisho.url);
  await page.getByRole("link", { name: "Track existing work" }).click();
  const dialog = await openDialog(page, "Import files", "Import existing files");
  await dialog.locator("[name=projectName]").fill("Library");
  await dialog.getByRole("button", { name: "Choose the files" }).click();

  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Choose a folder" }).click(),
  ]);
  const [request] = await Promise.all([page.waitForRequest(/import-previews/), chooser.setFiles(folder)]);
  expect(request.postData()).not.toContain("private");
  await expect(page.getByText("Nothing has been saved yet.")).toBeVisible();
  for (const name of ["Unearned passes", "Nameless acceptances", "Findings with no destination"]) {
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import", exact: true }).click();

  await expect(page.getByRole("heading", { name: "Import report" })).toBeVisible();
  await page.getByRole("link", { name: ".hora/tasks/1.0.0/loans.md" }).click();
  await expect(page.getByText("# #loans")).toBeVisible();
  await page.getByRole("link", { name: "Back to the report" }).click();
  await page.getByRole("link", { name: "1.0.0", exact: true }).click();
  await page.getByRole("link", { name: /#catalog.*Gate 8.*Imported by Owner/ }).click();
  await expect(page.getByText("Owner imported a pass")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Features", exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download as ZIP" }).click(),
  ]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toContain(".hora/tasks/1.0.0/fines.md");
});
