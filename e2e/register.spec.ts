import { readFileSync } from "node:fs";
import { sarif } from "../test/sarif";
import { expectAccessible } from "./support/accessibility";
import { openDialog, recordDecision, rowOf } from "./support/board";
import { expect, test } from "./support/fixtures";
import { anotherPage, startProject } from "./support/people";

const SCRIPT = "<script>console.error('ran')</script>";
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

test("an auditor seconds, renews, revokes, looks back and exports", async ({ page: ownerPage, sekisho }) => {
  const { owner, path, url, addPerson } = await startProject(ownerPage, sekisho);
  const { page, api } = await addPerson("Aki Auditor", "auditor");
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Offline inspections", adopt: true });
  await owner.api("POST", `${path}/heists/launch/features`, { slug: "export", title: "Export" });
  await page.goto(`${url}/register`);
  await expect(page.getByText("Nothing has been tolerated")).toBeVisible();

  await ownerPage.goto(`${url}/settings/policy`);
  const save = ownerPage.getByRole("button", { name: "Save" });
  await expect(save).toBeEnabled();
  await ownerPage.getByRole("spinbutton", { name: "High" }).fill("30");
  await save.click();
  await expect(ownerPage.getByText("Saved")).toBeVisible();
  await expectAccessible(ownerPage);

  for (const [title, severity, decide] of [
    [SCRIPT, "critical", owner.api],
    ["=1+1", "high", api],
    ["＝SUM(A1)", "low", api],
  ] as const) {
    const finding = { title, severity, evidence: SCRIPT, returnTo: { feature: "export", gate: 8 } };
    const { id } = await owner.api<{ id: string }>("POST", `${path}/findings`, finding);
    await decide("POST", `/findings/${id}/tolerance`, { reason: `Only staff. ${SCRIPT}`, expiresOn: inDays(5) });
  }

  await page.goto(sekisho.url);
  await expect(page.getByText("2 tolerances that you decided in Depot will expire soon")).toBeVisible();
  await page.getByRole("link", { name: "A decision needs a second person" }).click();
  await expect(page.getByRole("heading", { name: "Do you agree to tolerate F-1?" })).toBeVisible();
  const record = page.getByRole("button", { name: "Record decision" });
  await expect(record).toBeEnabled();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Agree" }).check();
  await page.getByLabel("Your reason").fill("I checked the VPN.");
  await record.click();
  await expect(rowOf(page, "F-1")).toContainText(/Olivia Owner.*I checked the VPN\..*Aki Auditor.*Expiring/);
  await expect(page.getByRole("link", { name: `F-1 ${SCRIPT}` })).toBeVisible();

  const renewal = await openDialog(page, "Renew the tolerance for F-2");
  await expect(renewal.getByLabel("Last day")).toHaveValue(new RegExp(`${inDays(29)}|${inDays(30)}`));
  await renewal.getByLabel("Reason").fill("The fix ships next month.");
  await renewal.getByRole("button", { name: "Renew", exact: true }).click();
  await expect(rowOf(page, "F-2")).toContainText(["Active", "Renewed by Aki Auditor"]);
  const revocation = await openDialog(page, "Revoke the tolerance for F-3");
  await revocation.getByLabel("Reason").fill("It is public now.");
  await revocation.getByRole("button", { name: "Revoke", exact: true }).click();
  await expect(rowOf(page, "F-3")).toContainText("Revoked by Aki Auditor");
  await expect(revocation).toBeHidden();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export as CSV" }).click();
  const csv = readFileSync(await (await download).path(), "utf8");
  for (const cell of [`"'=1+1"`, `"'＝SUM(A1)"`, `"${SCRIPT}"`]) expect(csv).toContain(cell);

  await page.getByRole("link", { name: "In force 2" }).click();
  await expect(rowOf(page, "F-3")).toBeHidden();
  await page.getByLabel("As of").fill("2020-01-01");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page).toHaveURL(/\?status=in-force&asOf=2020-01-01$/);
  await expect(page.getByText("As it stood at the end of Jan 1, 2020")).toBeVisible();
  await expect(page.getByText("No tolerance matches")).toBeVisible();

  await page.goto(`${url}/register`);
  await expect(rowOf(page, "F-1")).toBeVisible();
  await page.getByRole("link", { name: "Last week" }).click();
  await expect(page.getByText("No tolerance matches")).toBeVisible();
  const { from = "", asOf = "" } = Object.fromEntries(new URL(page.url()).searchParams);
  expect([new Date(from).getUTCDay(), Date.parse(asOf) - Date.parse(from)]).toEqual([1, 6 * 86_400_000]);
  expect(asOf >= inDays(-8) && asOf < inDays(0)).toBe(true);
  await expect(page.getByLabel("As of")).toHaveValue(asOf);
});

test("an auditor gets past a proposal, decides a whole rule, and passes on links", async ({
  page: ownerPage,
  sekisho,
}) => {
  const { owner, path, url, addPerson } = await startProject(ownerPage, sekisho);
  const { page, email, password } = await addPerson("Aki Auditor", "auditor");
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Offline inspections", adopt: true });
  await owner.api("POST", `${path}/heists/launch/features`, { slug: "export", title: "Export" });
  const engineer = await addPerson("Eli Engineer", "engineer");
  for (const severity of ["critical", "low"]) {
    const finding = { title: "It leaks", severity, evidence: "Seen.", returnTo: { feature: "export", gate: 6 } };
    const { id } = await owner.api<{ id: string }>("POST", `${path}/findings`, finding);
    await engineer.api("POST", `/findings/${id}/tolerance-request`, { reason: "Staff only." });
  }
  const results = Array.from({ length: 26 }, (_, n) => ({ path: `src/${n}.ts`, rule: n ? "no-console" : "eqeqeq" }));
  await owner.api("POST", `${path}/features/export/scans?source=lint`, sarif(results));

  await page.goto(`${url}/h/launch`);
  await expect(page.getByText("1 more waits")).toBeVisible();
  await recordDecision(page, "Tolerate", "I checked the VPN.");
  await expect(page.getByText("F-1 waits for a second person")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Take the next request" }).click();
  await expect(page.getByRole("heading", { name: "Will you tolerate F-2?" })).toBeFocused();
  await recordDecision(page, "Tolerate", "Cosmetic.");
  await expect(rowOf(page, "F-2")).toContainText("Cosmetic.");

  await page.goto(`${url}/board?q=no-console`);
  await expect(page.getByRole("button", { name: "Search and commands" })).toBeEnabled();
  await page.getByRole("checkbox").first().check();
  await page.getByRole("button", { name: "Select all that match" }).click();
  await expect(page.getByText("25 selected")).toBeVisible();
  await page.getByRole("button", { name: "Decide together" }).click();
  await recordDecision(page, "Tolerate", "Only in scripts.");
  await expect(page.getByText("Blocked by 2 findings at 2 gates · 26 tolerated")).toBeVisible();

  // The menu's code is held back until the words are typed.
  const typed = Promise.withResolvers<void>();
  await page.route("**/_next/static/**", (route) => typed.promise.then(() => route.continue()));
  await page.keyboard.press("Control+k");
  await page.keyboard.type("cosm");
  typed.resolve();
  const menu = page.getByRole("combobox", { name: /^Search this project/ });
  await expect(menu).toBeFocused();
  await page.keyboard.type("etic");
  await expect(menu).toHaveValue("cosmetic");
  await page.getByRole("option", { name: /^F-2 Cosmetic/ }).click();
  await expect(page.getByText("This link is to one tolerance.")).toBeVisible();
  await expect(page.locator("[data-entry]")).toHaveText([/^F-2 /]);

  await page.goto(`${url}/register?from=${inDays(-2)}`);
  await page.getByRole("link", { name: "Evidence pack for these days" }).click();
  await expect(page.locator("#pack [name=from]")).toHaveValue(inDays(-2));
  const link = String(await page.getByTitle("Link to this entry").nth(3).getAttribute("href"));
  const elsewhere = await anotherPage(page);
  await elsewhere.goto(sekisho.url + link);
  await expect(elsewhere).toHaveURL(/%23entries$/);
  await elsewhere.getByLabel("E-mail address").fill(email);
  await elsewhere.getByLabel("Password").fill(password);
  await elsewhere.getByRole("button", { name: "Sign in" }).click();
  await expect(elsewhere).toHaveURL(sekisho.url + link);
  await expect(elsewhere.locator("#entries [aria-current]")).toContainText("Aki Auditor tolerated");
  await expectAccessible(elsewhere);
});
