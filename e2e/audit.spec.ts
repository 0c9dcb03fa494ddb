import type { Page } from "playwright/test";
import { ORDER_DECLARATION, ORDER_ENDPOINT, ORDER_FIX, SHOP } from "../test/shop";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";
import { attachRepository } from "./support/repositories";

const SKILL = "## owner: Ownership\nOnly the owner reads a record.\n\n## uploads: Uploads\nFiles are limited.";

async function answer(page: Page, check: string, result: string, words: string) {
  const group = page.getByRole("group", { name: check });
  await group.getByRole("radio", { name: result }).check();
  await group.getByRole("textbox").first().fill(words);
  return group;
}

test("a person audits a new endpoint on old code, and re-audits its fix", async ({ page, sekisho }) => {
  const { owner, path, url, addPerson } = await startProject(page, sekisho);
  const engineer = await addPerson("Eli Engineer", "engineer");
  const shed = await attachRepository(owner, path, SHOP);
  shed.git("switch", "-c", "orders");
  shed.commit(ORDER_ENDPOINT);
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Orders online", adopt: true });
  const declared = { slug: "orders", title: "Orders", declares: [ORDER_DECLARATION], branch: "orders" };
  await owner.api("POST", `${path}/heists/launch/features`, declared);
  const feature = `${path}/features/orders`;
  await owner.api("POST", `${feature}/gates/1/verdict`, { met: true, evidence: "Read.", through: 2 });
  await engineer.api("POST", `${feature}/gates/3/submission`, { note: "Done.", through: 8 });
  await owner.api("POST", `${feature}/gates/3/verdict`, { met: true, evidence: "Ran it.", through: 7 });

  await page.goto(`${url}/settings/skills`);
  await expect(page.getByText("the built-in skill, with 17 checks")).toBeVisible();
  const save = page.getByRole("button", { name: "Save" });
  await expect(save).toBeEnabled();
  await page.getByLabel("The skill, in Markdown").fill("## No id");
  await save.click();
  await expect(page.getByText("The heading “No id” needs an id")).toBeVisible();
  await page.getByLabel("The skill, in Markdown").fill(SKILL);
  await save.click();
  await expect(page.getByText("own skill, with 2 checks")).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${url}/h/launch/gates?feature=orders&gate=8`);
  await page.getByRole("button", { name: "Open an audit" }).click();
  const scope = page.getByRole("list", { name: "Scope" });
  await expect(scope.getByRole("listitem")).toHaveCount(4);
  await expect(scope).not.toContainText("newsletter");
  await scope.getByText("shed/orders.js", { exact: true }).click();
  await expect(scope).toContainText("db.orders.get(request.params.id)");
  await scope.getByText("shed/app.js", { exact: true }).click();
  await expect(scope).toContainText('+app.get("/orders/:id", findOrder);');

  const ownership = await answer(page, "Ownership", "Findings", "Anyone can read any order");
  await ownership.getByLabel("Severity").selectOption("high");
  await ownership.getByLabel("Evidence").fill("No owner is checked.");
  await ownership.getByLabel(/^File/).fill("shed/orders.js");
  await ownership.getByLabel("Quotation").fill("made up");
  await page.reload();
  await expect(page.getByRole("button", { name: "Record as incomplete" })).toBeEnabled();
  await expect(ownership.getByLabel("Title")).toHaveValue("Anyone can read any order");
  await answer(page, "Uploads", "Not applicable", "It takes no file.");
  const record = page.getByRole("button", { name: "Record the audit" });
  await record.click();
  await expect(ownership.getByRole("alert")).toContainText("The quotation is not in shed/orders.js");
  await expectAccessible(page);
  await ownership.getByLabel("Quotation").fill("db.orders.get(request.params.id)");
  await record.click();
  await expect(page.getByRole("link", { name: "F-1 Anyone can read any order" })).toBeVisible();
  await expect(page.getByText("Blocking findings")).toBeVisible();
  await expectAccessible(page);

  shed.commit(ORDER_FIX);
  const { findings } = await engineer.api<{ findings: { id: string }[] }>("GET", `${path}/findings`);
  await engineer.api("POST", `/findings/${findings[0]?.id}/fix-claim`, {});
  await page.getByRole("link", { name: "All audits" }).click();
  await page.getByRole("button", { name: "Open a re-audit" }).click();
  await expect(scope).toContainText("Imported by shed/orders.js");
  await expect(scope).not.toContainText("server.js");
  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole("radio", { name: "Resolved" }).check();
  await page.getByLabel("Reason for F-1").fill("The owner is checked now.");
  const passed = page.getByRole("group", { name: "Ownership" });
  await passed.getByRole("radio", { name: "Pass" }).check();
  await expect(passed.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("Others get a 404.");
  await answer(page, "Uploads", "Not applicable", "It takes no file.");
  await expectAccessible(page);
  await record.click();
  await expect(page.getByText("Passed", { exact: true })).toBeInViewport();
  await expect(page.getByRole("link", { name: "Go to gate 9" })).toBeVisible();
  const { gates } = await owner.api<{ gates: { state: string }[] }>("GET", feature);
  expect(gates[7]?.state).toBe("passed");
});
