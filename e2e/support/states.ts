import pg from "pg";
import type { Page } from "playwright/test";
import { expect } from "./fixtures";
import { DIALOG, inspect, inspectDialog, type Look } from "./screens";
import type { Sekisho } from "./server";

/** `project` is a project's path. */
type Walk = { page: Page; looks: Look[]; sekisho: Sekisho; project: string };

export const NOT_FOUND = /^(Page not found|ページが見つかりません)$/;

/** Does `work` between two statements on the server's own database. */
async function between({ databaseUrl }: Sekisho, [before, after]: [string, string], work: () => Promise<void>) {
  const client = new pg.Client({ connectionString: databaseUrl });
  await client.connect();
  try {
    await client.query(before);
    await work();
    await client.query(after);
  } finally {
    await client.end();
  }
}

export async function inspectCommandMenu({ page, looks, sekisho, project }: Walk) {
  await page.goto(sekisho.url + project);
  const menu = page.locator(DIALOG);
  await page.locator("button[aria-keyshortcuts]").click();
  await expect(menu.getByRole("option").first()).toBeVisible();
  await inspect(page, looks, "the command menu", DIALOG);
  await menu.getByRole("combobox").fill("F-1");
  await expect(menu.getByRole("option", { name: /^F-1 / })).toBeVisible();
  await inspect(page, looks, "the command menu, with a hit", DIALOG);
  await menu.getByRole("combobox").fill("zzzz");
  await expect(menu.getByRole("status").filter({ hasText: "zzzz" })).toBeVisible();
  await inspectDialog(page, looks, "the command menu, with no hit");
  await page.keyboard.press("?");
  await inspectDialog(page, looks, "the shortcuts");
}

/** One page for each kind of placeholder, kept loading by a lock on a table that it reads and its layouts do not. */
export async function inspectLoading({ page, looks, sekisho, project }: Walk) {
  for (const path of ["", "/board", "/h/pre-orders/board", "/settings/paths"]) {
    await between(sekisho, ['BEGIN; LOCK TABLE "Finding", "PathRule"', "ROLLBACK"], async () => {
      await page.goto(sekisho.url + project + path, { waitUntil: "commit" });
      const placeholder = page.getByRole("main").locator("[role=status]:has(.animate-pulse)");
      await expect(placeholder).toBeVisible();
      await inspect(page, looks, `${path} while it loads`);
      await expect(placeholder).toBeVisible();
    });
    await page.waitForLoadState();
  }
}

/** What the browser logs while `inspectFailures` runs. */
export const FAILURE_NOISE = /status of (404|500)|net::ERR_|Minified React error #4(19|41)|Server Components render/;

export async function inspectFailures({ page, looks, sekisho, project }: Walk) {
  for (const path of ["/nowhere", `${project}/h/nowhere`]) {
    await page.goto(sekisho.url + path);
    await expect(page.getByRole("heading", { name: NOT_FOUND })).toBeVisible();
    await inspect(page, looks, path);
  }

  const hide = 'ALTER TABLE "PathRule" RENAME TO "Hidden"';
  await between(sekisho, [hide, 'ALTER TABLE "Hidden" RENAME TO "PathRule"'], async () => {
    await page.goto(`${sekisho.url}${project}/settings/paths`);
    await expect(page.getByRole("button", { name: /^(Try again|再試行)$/ })).toBeVisible();
    await inspect(page, looks, "the error page");

    // A page that has failed asks whether the server is there. outage.spec.ts stops the real thing.
    await page.route("**/api/health", (route) => route.abort());
    await page.reload();
    await expect(page.locator("[data-away-page]")).toBeVisible();
    await inspect(page, looks, "the outage page");
    await page.goto("about:blank");
  });

  // So does a page that loses its stream of events, and it stays on show.
  await page.route("**/events", (route) => route.abort());
  await page.goto(sekisho.url + project);
  await expect(page.locator("[data-away-notice]")).toBeVisible();
  await inspect(page, looks, "the outage notice");
}
