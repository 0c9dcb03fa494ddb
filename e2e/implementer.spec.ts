import { join } from "node:path";
import { CONVENTIONS, digesting, implementing, writing } from "../test/model-server/implementer-script";
import { ORDER_ENDPOINT, ORDER_FIX, SHOP } from "../test/shop";
import { expectAccessible } from "./support/accessibility";
import { openDialog, openFinding } from "./support/board";
import { test } from "./support/conversation";
import { expect } from "./support/fixtures";
import { startProject } from "./support/people";
import { attachRepository } from "./support/repositories";
import { scratchFolder } from "./support/server";

test("the implementer writes a gate, comes back, is let go on, and its patch is taken", async ({
  page,
  start,
  startModel,
}) => {
  let files: Record<string, string> = ORDER_ENDPOINT;
  const model = await startModel((request) =>
    (String(request.role) === "digester" ? digesting : implementing(writing(files, "shed")))(request),
  );
  const { owner, path, url, addPerson } = await startProject(page, await start({ env: model.env("anthropic") }));
  const checker = await addPerson("Eli Engineer", "engineer");
  const shed = await attachRepository(owner, path, { ...SHOP, "RULES.md": CONVENTIONS });
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Orders online", adopt: true });
  await owner.api("POST", `${path}/heists/launch/features`, { slug: "orders", title: "Orders" });
  const feature = `${path}/features/orders`;
  await owner.api("POST", `${feature}/gates/1/verdict`, { met: true, evidence: "Read.", through: 2 });
  await owner.api("POST", `${path}/implementer`, { returns: 1 });

  await page.goto(`${url}/settings/implementer`);
  const adding = await openDialog(page, "Add a file");
  await adding.getByLabel("Path").fill("shed/RULES.md");
  await adding.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Condensed", { exact: true })).toBeVisible();
  await expectAccessible(page);

  async function send() {
    const dialog = await openDialog(page, "Send to implementer");
    await dialog.getByRole("button", { name: "Send", exact: true }).click();
    await expect(page.getByText("Not in the branch yet")).toBeVisible();
  }
  await page.goto(`${url}/h/launch/gates?feature=orders&gate=3`);
  await send();
  await checker.api("POST", `${feature}/gates/3/verdict`, { met: false, evidence: "Anyone can read an order." });

  await page.goto(new URL("/", url).href);
  await page
    .getByRole("link", { name: /keeps coming back/ })
    .first()
    .click();
  await page.getByRole("link", { name: "Decide" }).click();
  await expect(page.getByText("Should it try again?")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Let it go on" }).click();
  await expect(page.getByText("Should it try again?")).toBeHidden();

  files = ORDER_FIX;
  await openFinding(page, `${url}/board`, "F-1");
  await send();
  await page.getByRole("link", { name: "Change 2" }).click();
  await expect(page.getByText('+import { owns } from "./owner.js";')).toBeVisible();
  await expectAccessible(page);
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the patch" }).click();
  const patch = join(scratchFolder(), (await downloading).suggestedFilename());
  await (await downloading).saveAs(patch);
  shed.git("am", "--keep-cr", patch);
  expect(shed.git("diff", "--name-only", "HEAD~2")).toBe("app.js\norders.js");
  await page.getByRole("button", { name: "Check my branch again" }).click();
  await expect(page.getByText("The feature’s branch holds this change.")).toBeVisible();
});
