import { expectAccessible } from "./support/accessibility";
import { panelOf } from "./support/board";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";

test("by keyboard alone: find a finding, copy its link, comment on it and move on", async ({ page, sekisho }) => {
  const { owner, path, url } = await startProject(page, sekisho);
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Offline inspections", adopt: true });
  await owner.api("POST", `${path}/heists/launch/features`, { slug: "photos", title: "Photos" });
  for (const title of ["A failed upload shows as <b>sent</b>", "Thumbnails jump"]) {
    const returnTo = { feature: "photos", gate: 15 };
    await owner.api("POST", `${path}/findings`, { title, severity: "high", evidence: "Seen twice.", returnTo });
  }
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${url}/h/launch`);
  await expect(page.getByRole("button", { name: "Search and commands" })).toBeEnabled();
  const { keyboard } = page;
  const menu = page.getByRole("dialog", { name: "Search and commands" });

  async function search(words) {
    await keyboard.press("Control+k");
    await expect(menu.getByRole("combobox")).toBeFocused();
    await keyboard.type(words);
  }

  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  }

  await keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Next or previous finding");
  await expectAccessible(page);
  await keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await search("no such words?");
  await expect(menu).toContainText("Nothing in this project holds “no such words?”");
  await expectAccessible(page);
  await keyboard.press("Escape");
  await expect(menu).toBeHidden();

  await search("upload sent");
  await expect(menu.getByRole("option")).toHaveText([/^F-1 A failed upload shows as <b>sent<\/b>/]);
  await expectAccessible(page);
  await keyboard.press("Enter");
  const panel = panelOf(page, "F-1");
  await tabTo(panel.getByRole("button", { name: "Copy link" }));
  await keyboard.press("Enter");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${url}/board?finding=F-1`);

  await tabTo(panel.getByRole("textbox"));
  await keyboard.type("Is it the retry?");
  await keyboard.press("Control+Enter");
  await expect(panel.getByRole("listitem").filter({ hasText: "Is it the retry?" })).toBeVisible();

  await search("tokens");
  await expect(menu.getByRole("option", { name: "Tokens" })).toBeVisible();
  await keyboard.press("Enter");
  await expect(page).toHaveURL(`${url}/settings/tokens`);
});

test("a menu opens by keyboard on first use, even after its code failed to arrive", async ({
  page,
  sekisho,
  allowBrowserError,
}) => {
  allowBrowserError(/ERR_FAILED.*_next\/static/);
  const { url } = await startProject(page, sekisho);
  await page.goto(url);
  const button = page.getByRole("button", { name: /^Menu for/ });
  await expect(button).toBeEnabled();
  await page.route("**/_next/static/**", (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), button.press("Enter")]);
  await page.unrouteAll({ behavior: "wait" });

  await expect(async () => {
    await button.press("ArrowDown");
    await expect(page.getByRole("menu")).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(page.getByRole("menuitem", { name: "Your account" })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("menu")).toBeHidden();
  await expect(button).toBeFocused();

  await page.keyboard.press("Enter");
  await page.getByRole("menuitemcheckbox", { name: "日本語" }).press("Enter");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});
