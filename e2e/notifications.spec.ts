import { startMailServer, startReceiver } from "../test/receivers";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";

test("an admin sets up mail and a webhook, retries a failure, and the tab shows whose turn it is", async ({
  page,
  sekisho,
}) => {
  const [smtp, receiver] = [await startMailServer(), await startReceiver()];
  try {
    const { owner, path, url } = await startProject(page, sekisho);
    const dialog = page.getByRole("dialog");
    const press = (name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

    await page.goto(`${url}/settings/notifications`);
    await page.getByRole("link", { name: "Set up mail" }).click();
    await press("Set up mail");
    await dialog.getByLabel("Server", { exact: true }).fill(smtp.settings.host);
    await dialog.getByLabel("Port").fill(String(smtp.settings.port));
    await dialog.getByLabel("Encryption").selectOption("none");
    await dialog.getByLabel("User name").fill(smtp.settings.username);
    await dialog.getByLabel("Password").fill(smtp.settings.password);
    await dialog.getByLabel("Sender’s address").fill(smtp.settings.sender);
    await press("Save");
    await press(/^Test /);
    await expect(page.getByText("The server accepted a test message")).toBeVisible();
    expect(smtp.mails).toMatchObject([{ recipients: [owner.email] }]);
    expect(smtp.mails[0]?.text).toContain(`${sekisho.url}/admin/mail`);
    await expectAccessible(page);

    await page.goto(`${url}/settings/notifications`);
    await page.getByLabel("Work is returned").uncheck();
    await press("Update e-mail choices");
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    expect((await owner.api<{ kinds: string[] }>("GET", "/account/notifications")).kinds).not.toContain("return");

    await press("Add a webhook");
    await dialog.getByLabel("Name", { exact: true }).fill("Builds");
    await dialog.getByLabel("Format").selectOption("json");
    await dialog.getByLabel("Address", { exact: true }).fill(receiver.url);
    await press("Add");
    await expect(dialog.getByRole("alert")).toContainText("private network");
    await dialog.getByLabel("Allow a private address").check();
    await press("Add");
    receiver.secret = await dialog.getByLabel("Signing secret").inputValue();
    await press("Done");
    await press("Test Builds");
    await expect(page.getByText("The receiver accepted a test message.")).toBeVisible();

    receiver.answer = (response) => response.writeHead(302, { location: "/moved" }).end();
    await expect(page).toHaveTitle("Notifications · Sekisho");
    const heist = { slug: "bread", objective: "Sell bread online", dossier: "# Bread\n\nRegulars order weekly." };
    await owner.api("POST", `${path}/heists`, heist);
    await expect(page).toHaveTitle("(1) Your turn · Notifications · Sekisho");
    await expect(async () => {
      await page.reload();
      await expect(page.getByText(/redirect, which is never followed/)).toBeVisible({ timeout: 1000 });
    }).toPass();
    await expectAccessible(page);
    receiver.answer = (response) => response.end();
    await press("Retry now: Question, posted to Builds");
    await expect(page.getByText("Nothing has failed")).toBeVisible();
    const { data } = receiver.posts.at(-1)?.body ?? {};
    expect(data.url).toBe(`${url}/h/bread`);

    // Home follows no ledger, as a tab in the background does not.
    await page.getByRole("banner").getByRole("link").nth(1).click();
    await expect(page).toHaveTitle("(1) Your turn · Sekisho");
    await owner.api("POST", `${path}/heists/bread/table`, {});
    await expect(page).toHaveTitle("Sekisho", { timeout: 30_000 });
  } finally {
    receiver.close();
    await smtp.close();
  }
});
