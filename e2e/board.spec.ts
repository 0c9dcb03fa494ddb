import type { Page } from "playwright/test";
import { sarif } from "../test/sarif";
import { expectAccessible } from "./support/accessibility";
import {
  addFeature,
  fileFinding,
  grantTolerance,
  makeMove,
  openDialog,
  openFinding,
  panelOf,
  recordDecision,
  requestTolerance,
  rowOf,
} from "./support/board";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";
import type { Sekisho } from "./support/server";

/** A project with an adopted heist, and with a feature for each slug. */
async function adopt(page: Page, sekisho: Sekisho, features: string[], options = {}) {
  const project = await startProject(page, sekisho, options);
  const { owner, path, url } = project;
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Offline inspections", adopt: true });
  for (const slug of features) await owner.api("POST", `${path}/heists/launch/features`, { slug, title: slug });
  const file = (title: string, severity: string, feature: string, gate: number) =>
    owner.api<{ id: string }>("POST", `${path}/findings`, {
      ...{ title, severity, evidence: "Seen twice." },
      returnTo: { feature, gate },
    });
  return { ...project, file, heistUrl: `${url}/h/launch`, board: `${url}/board` };
}

test("a finding needs a return gate, and its fix needs a second person", async ({ page, sekisho }) => {
  const { heistUrl, board, addPerson } = await adopt(page, sekisho, []);
  await page.goto(`${heistUrl}/board`);
  await expect(page.getByText("Start with a feature")).toBeVisible();
  await addFeature(page, heistUrl, { title: "Export" });
  await expectAccessible(page);

  await page.goto(`${heistUrl}/board`);
  let dialog = await openDialog(page, "File a finding");
  await dialog.getByLabel("Title").fill("The wording is <b>stiff</b>");
  await dialog.getByLabel("Severity").selectOption("low");
  await dialog.getByLabel("Evidence").fill("It reads like a contract.");
  await dialog.getByRole("button", { name: "File finding" }).click();
  await expect(dialog.getByRole("alert")).toContainText("A finding must name its return gate");
  await expectAccessible(page);

  await page.reload();
  dialog = await openDialog(page, "File a finding");
  await dialog.getByRole("button", { name: "Make it a note" }).click();
  await page.getByRole("button", { name: "Add note" }).click();
  const notes = page.getByRole("region", { name: "Notes without a return gate" });
  await expect(notes.getByText("The wording is <b>stiff</b>")).toBeVisible();
  await expect(notes.getByText("It reads like a contract.")).toBeVisible();
  await expect(page.getByText("No finding blocks")).toBeVisible();

  const key = await fileFinding(page, `${heistUrl}/board`, { title: "It leaks", feature: "export", gate: 8 });
  await expect(page.getByText("Blocked by 1 finding at 1 gate")).toBeVisible();
  const own = await openFinding(page, board, key);
  await makeMove(page, "Claim a fix", "It checks the team now.", "Claim fix");
  await expect(own.getByText(/claimed a fix for F-1, so someone else must judge it/)).toBeVisible();
  await expect(own.getByRole("button", { name: "Resolve" })).toHaveCount(0);
  await expectAccessible(page);

  const { page: checker } = await addPerson("Erin Engineer", "engineer");
  await openFinding(checker, board, key);
  await makeMove(checker, "Resolve", "Another team now gets a 404.", "Mark resolved");
  await expect(own.getByText("Erin Engineer resolved it")).toBeVisible();
  await expect(page.getByText("No finding blocks")).toBeVisible();
});

test("an auditor decides requests one at a time, under their own name", async ({ page, sekisho }) => {
  const { heistUrl, board, path, owner, file, addPerson } = await adopt(page, sekisho, ["export", "photos"]);
  await file("It leaks", "high", "export", 8);
  await file("Thumbnails jump", "low", "photos", 15);
  await requestTolerance(page, board, "F-1", "Only staff can reach it.");
  await expect(page.getByText(/so someone else must decide it/)).toBeVisible();
  await requestTolerance(page, board, "F-2", "It is cosmetic.");

  const { page: auditor, email } = await addPerson("Aiko Auditor", "auditor");
  await auditor.goto(heistUrl);
  const card = auditor.getByRole("region", { name: "Tolerance request" });
  await expect(card).toContainText("Only staff can reach it.");
  await expect(card).toContainText(`Recorded under your name: Aiko Auditor (${email})`);
  await expect(card).toContainText("Tolerating F-1 unblocks gate 8 of #export.");
  await expect(card.getByRole("radio", { checked: true })).toHaveCount(0);
  expect(await (await auditor.request.get(heistUrl)).text()).not.toContain("It is cosmetic.");
  await expectAccessible(auditor);
  await recordDecision(auditor, "Refuse", "Staff of other teams can too.");
  await expect(card).toContainText("It is cosmetic.");
  await expect(card.getByRole("heading", { name: "Will you tolerate F-2?" })).toBeFocused();
  await expect(card.getByLabel("Your reason")).toHaveValue("");

  await grantTolerance(auditor, board, "F-2", "Nobody loses work by it.");
  await expect(rowOf(page, "F-2")).toContainText("Tolerated by Aiko Auditor until");
  await expect(panelOf(page, "F-2")).toContainText("Requested by Olivia Owner: It is cosmetic.");
  await expect(page.getByText("Blocked by 1 finding at 1 gate · 1 tolerated")).toBeVisible();
  expect(await owner.api("GET", `${path}/board`)).toMatchObject({
    groups: [
      { gate: 8, open: 1, tolerated: 0 },
      { gate: 15, open: 0, tolerated: 1 },
    ],
  });

  const renewal = await openDialog(auditor, "Renew the tolerance");
  await renewal.getByLabel("Reason").fill("The redesign is late.");
  await renewal.getByLabel("Last day").fill((await renewal.getByLabel("Last day").getAttribute("max")) ?? "");
  await renewal.getByRole("button", { name: "Renew", exact: true }).click();
  await expect(panelOf(page, "F-2").getByText("Aiko Auditor tolerated it until")).toHaveCount(2);

  await makeMove(auditor, "Revoke the tolerance", "Customers complain.", "Revoke");
  await expect(page.getByText("Blocked by 2 findings at 2 gates")).toBeVisible();
});

test("a decision that comes too late is refused, and its words stay", async ({ page, sekisho }) => {
  const { board, file, addPerson } = await adopt(page, sekisho, ["export"]);
  const { id } = await file("It leaks", "high", "export", 8);
  const auditor = await addPerson("Aiko Auditor", "auditor");
  const panel = await openFinding(page, board, "F-1");
  await panel.getByRole("button", { name: "Decide a tolerance" }).click();

  const reply = await auditor.api("POST", `/findings/${id}/tolerance`, { reason: "Staff only." });
  expect(reply).toMatchObject({ decidedBy: { name: "Aiko Auditor" } });
  await recordDecision(page, "Tolerate", "A long and careful reason.");
  await expect(page.getByText("F-1 is already tolerated.")).toBeVisible();
  await expect(page.getByLabel("Your reason")).toHaveValue("A long and careful reason.");
});

test("a severity that rose behind a form is not tolerated, and a request can be withdrawn", async ({
  page,
  sekisho,
}) => {
  const { board, file, owner } = await adopt(page, sekisho, ["export"]);
  const { id } = await file("It leaks", "low", "export", 8);
  const raise = (severity: string) => owner.api("PATCH", `/findings/${id}`, { severity, reason: "Wider." });
  await page.goto(board);
  await page.getByRole("checkbox", { name: "Select F-1" }).check();
  await page.getByRole("button", { name: "Decide together" }).click();
  await raise("high");
  await recordDecision(page, "Tolerate", "It is minor.");
  await expect(page.getByText("The severity of F-1 has changed to high")).toBeVisible();
  await expect(page.getByLabel("Your reason")).toHaveValue("It is minor.");

  const panel = await openFinding(page, board, "F-1");
  await panel.getByRole("button", { name: "Decide a tolerance" }).click();
  await raise("critical");
  await recordDecision(page, "Tolerate", "It is rare.");
  await expect(page.getByText("The severity of F-1 has changed to critical")).toBeVisible();
  await expect(page.getByLabel("Your reason")).toHaveValue("It is rare.");

  await requestTolerance(page, board, "F-1", "Only staff can reach it.");
  await makeMove(page, "Withdraw the request", "We will fix it.", "Withdraw");
  await expect(panel.getByText("Olivia Owner withdrew the request")).toBeVisible();
});

test("filters and the open finding live in the address, and keys move through the board", async ({ page, sekisho }) => {
  const { board, file } = await adopt(page, sekisho, ["export", "photos"]);
  await file("Thumbnails jump", "low", "photos", 15);
  await file("A failed upload shows as sent", "high", "photos", 15);
  await file("It leaks", "high", "export", 8);
  const rows = page.getByRole("link", { name: /^F-\d/ });

  await openFinding(page, board, "F-3");
  await page.keyboard.press("j");
  await expect(panelOf(page, "F-2")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(board);
  await expect(rows.nth(1)).toBeFocused();
  await page.keyboard.press("k");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${board}?finding=F-3`);
  await panelOf(page, "F-3").getByRole("button", { name: "Close" }).click();
  await expect(rows.first()).toBeFocused();

  await page.keyboard.press("/");
  await page.keyboard.type("jump");
  await expect(rows).toHaveText([/^F-1 /]);
  await page.getByRole("button", { name: "Clear filters" }).click();
  await expect(page.getByRole("searchbox")).toHaveValue("");
  await page.getByLabel("Severity").selectOption("high");
  await page.getByLabel("Feature").selectOption("photos");
  await expect(page).toHaveURL(`${board}?severity=high&feature=photos`);
  await page.reload();
  await expect(rows).toHaveText([/^F-2 /]);

  await page.goto(`${board}?severity=urgent&gate=8&page=x&finding=F-99`);
  await expect(rows).toHaveText([/^F-3 /]);
  await expect(page.getByText("This project has no finding F-99.")).toBeVisible();
});

test("working alone on a phone: self-checked marks, and one decision for many", async ({ page, sekisho }) => {
  const { board, file } = await adopt(page, sekisho, ["export"], { workingAlone: true });
  for (const title of ["It leaks", "No empty state", "W".repeat(200)]) await file(title, "medium", "export", 15);
  await page.setViewportSize({ width: 375, height: 740 });
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });

  await requestTolerance(page, board, "F-1", "Only I use it.");
  await grantTolerance(page, board, "F-1", "Until the launch.");
  await page.keyboard.press("Escape");
  await expect(rowOf(page, "F-1")).toContainText("Self-checked");

  await page.getByRole("checkbox", { name: "Select F-2" }).check();
  await page.getByRole("button", { name: "Select all 2 shown" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Decide together" }).click();
  await recordDecision(page, "Tolerate", "Cosmetic.");
  await expect(page.getByText("No finding blocks · 3 tolerated")).toBeVisible();
  await expect(rowOf(page, "F-2")).not.toContainText("Self-checked");
});

test("an engineer on a phone pages through 500 findings at one gate, and assigns them all", async ({
  page: ownerPage,
  sekisho,
}) => {
  const { board, path, owner, file, addPerson } = await adopt(ownerPage, sekisho, ["export"]);
  const title = "通信が切れたまま点検記録を保存すると別の班の写真が添付されてしまう".repeat(5);
  const critical = await file(title, "critical", "export", 8);
  const results = Array.from({ length: 499 }, (_, n) => ({ path: `src/${n}.ts` }));
  await owner.api("POST", `${path}/features/export/scans?source=lint`, sarif(results));
  const { page, api } = await addPerson("Erin Engineer", "engineer");
  await page.setViewportSize({ width: 375, height: 740 });
  const rows = page.getByRole("link", { name: /^F-\d/ });

  await page.goto(board);
  await expect(page.getByText("Blocked by 500 findings at 1 gate")).toBeVisible();
  await expect(rows.first()).toHaveText(`F-1 ${title}`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  await page.getByRole("link", { name: "Show all 500 at this gate" }).click();
  await expect(page.getByText("1–100 of 500")).toBeVisible();
  const firstPage = await rows.allTextContents();
  await page.getByRole("link", { name: "Next", exact: true }).click();
  await expect(page.getByText("101–200 of 500")).toBeVisible();
  expect(new Set([...firstPage, ...(await rows.allTextContents())]).size).toBe(200);

  await page.goto(board);
  await expect(page.getByRole("button", { name: "Search and commands" })).toBeEnabled();
  await page.getByRole("checkbox", { name: "Select F-1", exact: true }).check();
  await page.getByRole("button", { name: "Select all that match" }).click();
  await expect(page.getByText("500 selected", { exact: true })).toBeVisible();
  await expect(page.getByRole("button", { name: "Decide together" })).toHaveCount(0);
  await expectAccessible(page);
  const assigning = await openDialog(page, "Assign", "Assign 500 findings");
  await assigning.getByLabel("Assignee").selectOption({ label: "Erin Engineer" });
  await assigning.getByRole("button", { name: "Assign" }).click();
  await expect(rowOf(page, "F-1")).toContainText("Assigned to Erin Engineer");
  await expect(assigning).toBeHidden();
  expect(await api("GET", `${path}/findings?assignee=me&limit=1`)).toMatchObject({ count: 500 });

  // F-1 is selected too, and left out of the request.
  await owner.api("POST", `/findings/${critical.id}/verdict`, { status: "refuted", reason: "It cannot happen." });
  await expect(rowOf(page, "F-1")).toContainText(/second/i);
  for (const index of [0, 1, 2]) await page.getByRole("checkbox").nth(index).check();
  await expect(page.getByRole("checkbox", { name: "Select F-1", exact: true })).toBeChecked();
  await makeMove(page, "Request a tolerance", "Only in scripts.", "Send request");
  await expect(page.getByRole("listitem").filter({ hasText: "Tolerance requested" })).toHaveCount(2);
});
