import type { Page } from "playwright/test";
import { expect } from "./fixtures";

// Steps on the English screens. `heistUrl` is `…/p/{project}/h/{heist}`; `boardUrl` is that or the project's, plus `/board`.

export const panelOf = (page: Page, key: string) => page.getByRole("dialog", { name: new RegExp(`^${key} `) });

export const rowOf = (page: Page, key: string) =>
  page.getByRole("listitem").filter({ has: page.getByRole("link", { name: new RegExp(`^${key} `) }) });

/** Presses a button until its dialog shows, since a press before hydration does nothing. */
export async function openDialog(page: Page, button: string, title: string | RegExp = button) {
  const dialog = page.getByRole("dialog", { name: title });
  await expect(async () => {
    if (!(await dialog.isVisible())) await page.getByRole("button", { name: button, exact: true }).click();
    await expect(dialog).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
  return dialog;
}

export async function addFeature(page: Page, heistUrl: string, feature: { title: string; slug?: string }) {
  await page.goto(`${heistUrl}/features`);
  const dialog = await openDialog(page, "Add a feature");
  await dialog.getByLabel("Title").fill(feature.title);
  await dialog.getByLabel("Slug").fill(feature.slug ?? "");
  await dialog.getByRole("button", { name: "Add feature" }).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole("heading", { name: feature.title, exact: true, level: 3 })).toBeVisible();
}

export interface NewFinding {
  title: string;
  feature: string;
  gate: number;
  severity?: string;
  evidence?: string;
}

/** Files it and gives its key, such as `F-1`. */
export async function fileFinding(page: Page, boardUrl: string, finding: NewFinding): Promise<string> {
  const { title, feature, gate, severity = "high", evidence = "Seen twice on a fresh account." } = finding;
  await page.goto(boardUrl);
  const dialog = await openDialog(page, "File a finding");
  await dialog.getByLabel("Title").fill(title);
  await dialog.getByLabel("Feature", { exact: true }).selectOption(feature);
  await dialog.getByLabel("Gate", { exact: true }).selectOption(String(gate));
  await dialog.getByLabel("Severity").selectOption(severity);
  await dialog.getByLabel("Evidence").fill(evidence);
  await dialog.getByRole("button", { name: "File finding" }).click();
  await expect(dialog).toBeHidden();
  const link = page.getByRole("region", { name: `Gate ${gate} ·` }).getByRole("link", { name: title });
  return (await link.getAttribute("data-finding")) ?? "";
}

export async function openFinding(page: Page, boardUrl: string, key: string) {
  await page.goto(`${boardUrl}?finding=${key}`);
  const panel = panelOf(page, key);
  await expect(panel).toBeVisible();
  return panel;
}

/** In the open side panel: presses `button`, writes `words` in the dialog's first box, and presses `submit`. */
export async function makeMove(page: Page, button: string, words: string, submit: string) {
  await page.getByRole("button", { name: button, exact: true }).click();
  const dialog = page.getByRole("dialog").filter({ has: page.getByRole("button", { name: submit, exact: true }) });
  await dialog.getByRole("textbox").first().fill(words);
  await dialog.getByRole("button", { name: submit, exact: true }).click();
  await expect(dialog).toBeHidden();
}

export async function requestTolerance(page: Page, boardUrl: string, key: string, reason: string) {
  const panel = await openFinding(page, boardUrl, key);
  await makeMove(page, "Request a tolerance", reason, "Send request");
  await expect(panel.getByText("Tolerance requested")).toBeVisible();
}

/** Fills and sends the decision form that is showing: in a dialog, or on the request's card in the conversation. */
export async function recordDecision(page: Page, option: "Tolerate" | "Refuse", reason: string) {
  const submit = page.getByRole("button", { name: "Record decision" });
  await expect(submit).toBeEnabled();
  await page.getByRole("radio", { name: option }).check();
  await page.getByLabel("Your reason").fill(reason);
  await submit.click();
}

/** From the side panel, whether or not a request waits. */
export async function grantTolerance(page: Page, boardUrl: string, key: string, reason: string) {
  const panel = await openFinding(page, boardUrl, key);
  await panel.getByRole("button", { name: "Decide a tolerance" }).click();
  await recordDecision(page, "Tolerate", reason);
  await expect(page.getByRole("button", { name: "Record decision" })).toBeHidden();
  await expect(panel.getByText(/^Tolerated by /)).toBeVisible();
}
