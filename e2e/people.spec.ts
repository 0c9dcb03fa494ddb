import type { Page } from "playwright/test";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { accountOf, addAccount, anotherPage, postCredentials, signIn, signUp, startProject } from "./support/people";

test.use({ reducedMotion: "reduce" });

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function fillSignIn(page: Page, email: string, password: string) {
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password").fill(password);
  await button(page, "Sign in").click();
}

test("the first account starts a heist in a new project, and signs out and in", async ({ page, sekisho }) => {
  const ada = accountOf("Ada Admin");
  await page.goto(sekisho.url);
  await expect(page.getByRole("heading", { name: "Sekisho has no account yet" })).toBeVisible();
  await signUp(page, sekisho.setupLink, ada);
  await expect(page.getByRole("heading", { name: "Welcome, Ada Admin" })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: /Grill an idea/ }).click();
  await expect(page.getByLabel("Project name")).toHaveValue("My project");
  await page.getByLabel("Project name").fill("Night Ferry");
  await page.getByLabel("Yes, I am working alone").check();
  await button(page, "Start the heist").click();
  await expect(page.getByText("The objective is required.")).toBeVisible();
  await expect(page.getByLabel("Objective")).toBeFocused();
  await expectAccessible(page);

  const upload = (name: string, buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
  await upload("plan.pdf", Buffer.from("%PDF-1.7"));
  await expect(page.getByText("This is not a text file.")).toBeVisible();
  const dossier = "# Cabin upgrades\n\n## Objective\n\nSell empty cabins at the quay.\n";
  await upload("plan.md", Buffer.from(`\ufeff${dossier}`, "utf16le"));
  await expect(page.getByLabel("Dossier")).toHaveValue(dossier);
  await page.reload();
  await expect(page.getByLabel("Dossier")).toHaveValue(dossier);
  await page.getByLabel("Project name").fill("Night Ferry");
  await page.getByLabel("Yes, I am working alone").check();
  await button(page, "Start the heist").click();
  await expect(page).toHaveURL(/\/p\/night-ferry\/h\/cabin-upgrades$/);

  await page.getByRole("link", { name: "Sekisho Home" }).click();
  await expect(page.getByRole("link", { name: /Cabin upgrades/ })).toContainText("A question is waiting");
  await expectAccessible(page);

  await button(page, "Menu for Ada Admin").click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page).toHaveURL(/\/sign-in$/);
  await page.goto(sekisho.setupLink);
  await expect(page.getByRole("heading", { name: "Sekisho is already set up" })).toBeVisible();

  await page.goto(`${sekisho.url}/p/night-ferry/settings/general`);
  await fillSignIn(page, ada.email, "not the password");
  await expect(page.getByText("The e-mail address or the password is wrong.")).toBeVisible();
  await expectAccessible(page);
  await fillSignIn(page, ada.email, ada.password);
  await expect(button(page, "Stop working alone")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Seats" }).click();
  await expect(page.getByText("The built-in checklist fills the seats")).toBeVisible();
  await expectAccessible(page);
});

test("an invitation speaks its language, lands on its heist and works once", async ({ page, sekisho }) => {
  const { owner, path, url } = await startProject(page, sekisho);
  await owner.api("POST", `${path}/heists`, { slug: "labels", objective: "Print labels" });
  await page.goto(`${url}/settings`);
  await button(page, "Invite someone").click();
  await button(page, "Create the link").click();
  await expect(page.getByText("The list of roles needs at least one item.")).toBeVisible();
  await page.getByRole("checkbox", { name: "Auditor" }).check();
  await page.getByLabel("Their language").selectOption("ja");
  await page.getByLabel("Page to open first").selectOption("labels");
  await expectAccessible(page);
  await button(page, "Create the link").click();
  const link = await page.getByLabel("Invitation link").inputValue();
  await button(page, "Done").click();

  const guest = await anotherPage(page);
  await guest.goto(link);
  await expect(guest.getByRole("heading", { name: "「Depot」に参加" })).toBeVisible();
  await expectAccessible(guest);
  await guest.getByLabel("名前").fill("佐藤 花子");
  await guest.getByLabel("メールアドレス").fill("ｈａｎａｋｏ@example.test");
  await guest.getByLabel("パスワード").fill("short");
  await button(guest, "アカウントを作成して参加").click();
  await expect(guest.getByLabel("パスワード")).toHaveAccessibleDescription(/パスワード.*8.*5/);
  await guest.getByLabel("パスワード").fill("long enough now");
  await button(guest, "アカウントを作成して参加").click();
  await expect(guest).toHaveURL(`${url}/h/labels`);
  await expect(button(guest, "佐藤 花子 のメニュー")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "hanako@example.test" })).toContainText("Auditor");

  const late = await anotherPage(page);
  await late.goto(link);
  await expect(late.getByText("This invitation has been used.")).toBeVisible();

  const known = await addAccount(sekisho, "Kim Known");
  const second = await owner.api<{ path: string }>("POST", `${path}/invitations`, { roles: ["viewer"] });
  await signIn(late, sekisho, owner);
  await late.goto(sekisho.url + second.path);
  await button(late, "Use another account").click();
  await late.getByRole("link", { name: "I already have an account" }).click();
  await expect(late).toHaveURL(/\/sign-in/);
  await fillSignIn(late, known.email, known.password);
  await button(late, "Join the project").click();
  await expect(late).toHaveURL(url);
  await expect(late.getByRole("link", { name: /Print labels/ })).toBeVisible();
  await expect(late.getByRole("link", { name: "Start a heist" })).toBeHidden();
});

test("an owner manages roles, the constitution and tokens", async ({ page, sekisho, request }) => {
  const { path, url, invite } = await startProject(page, sekisho);
  const eli = await invite("Eli Engineer", "engineer");
  const dialog = page.getByRole("dialog");
  await page.goto(`${url}/settings`);
  await expectAccessible(page);
  await button(page, "Remove Olivia Owner").click();
  await dialog.getByRole("button", { name: "Remove" }).click();
  await expect(dialog).toContainText("A project needs an owner.");
  await page.keyboard.press("Escape");
  await button(page, "Change roles of Eli Engineer").click();
  await dialog.getByRole("checkbox", { name: "Auditor" }).check();
  await button(page, "Save the roles").click();
  await expect(page.getByRole("listitem").filter({ hasText: eli.email })).toContainText("Engineer · Auditor");

  await page.getByRole("link", { name: "Constitution" }).click();
  await page.getByLabel("Rules").fill("- Log every delivery.\n- Never store <b>card</b> numbers.");
  await button(page, "Save").click();
  await expect(page.getByText("1 thing never to do")).toBeVisible();
  await expectAccessible(page);
  await eli.page.goto(`${url}/settings/constitution`);
  await expect(eli.page.getByText("Never store <b>card</b> numbers.").first()).toBeVisible();
  await expect(button(eli.page, "Save")).toBeHidden();

  await page.getByRole("link", { name: "Tokens" }).click();
  await button(page, "New token").click();
  await dialog.getByLabel("Name").fill("Dashboard");
  await dialog.getByRole("radio", { name: "read" }).check();
  await button(page, "Create the token").click();
  const token = await dialog.getByLabel("Token", { exact: true }).inputValue();
  await button(page, "Done").click();
  const read = () => request.get(`${sekisho.url}/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } });
  expect((await read()).status()).toBe(200);
  await button(page, "Revoke Dashboard").click();
  await dialog.getByRole("button", { name: "Revoke" }).click();
  await expect(page.getByText("No tokens yet")).toBeVisible();
  expect((await read()).status()).toBe(401);

  await button(page, "New token").click();
  await dialog.getByLabel("Name").fill("Pull requests");
  await dialog.locator("[value=ci]").check();
  await button(page, "Create the token").click();
  await expect(dialog.getByLabel("GitHub Actions workflow")).toHaveValue(new RegExp(`SEKISHO_URL: "${sekisho.url}"`));
  await expectAccessible(page);
});

test("a new password or a disabled account ends other sessions", async ({ page, sekisho, request }) => {
  const { owner, addPerson } = await startProject(page, sekisho);
  const elsewhere = await signIn(await anotherPage(page), sekisho, owner);
  const vic = await addPerson("Vic Viewer", "viewer");

  await page.goto(`${sekisho.url}/account`);
  await page.getByLabel("Current password").fill("a wrong guess");
  await page.getByLabel("New password").fill("a brand new password");
  await button(page, "Change the password").click();
  await expect(page.getByText("This is not your current password.")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Current password").fill(owner.password);
  await button(page, "Change the password").click();
  await expect(page.getByText("Saved")).toBeVisible();
  await elsewhere.page.goto(sekisho.url);
  await expect(elsewhere.page).toHaveURL(/\/sign-in$/);

  await page.goto(`${sekisho.url}/admin`);
  await expectAccessible(page);
  await button(page, "Change access for Vic Viewer").click();
  await page.getByRole("checkbox", { name: "Disabled" }).check();
  await button(page, "Save").click();
  await expect(page.getByRole("listitem").filter({ hasText: vic.email })).toContainText("Disabled");
  await vic.page.goto(sekisho.url);
  await expect(vic.page).toHaveURL(/\/sign-in$/);
  expect(await postCredentials(request, sekisho, vic)).toContain("code=account-disabled");

  await page.goto(`${sekisho.url}/account`);
  await page.getByLabel("Language").selectOption("ja");
  await page
    .locator("form", { has: page.getByLabel("Language") })
    .getByRole("button", { name: "Save" })
    .click();
  await expect(page.getByRole("heading", { name: "アカウント設定" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});

test("the routes answer each kind of caller with its own status", async ({ page, sekisho, request }) => {
  const { path, addPerson } = await startProject(page, sekisho);
  const viewer = (await addPerson("Vic Viewer", "viewer")).page.request;
  const api = `${sekisho.url}/api/v1`;
  const post = async (who: typeof request, to: string, data: object, origin = sekisho.url) => {
    const reply = await who.post(api + to, { data, headers: { origin } });
    return [reply.status(), (await reply.json()).error?.code];
  };
  const yard = { slug: "yard", name: "Yard" };

  expect((await request.get(`${sekisho.url}/api/health`)).status()).toBe(200);
  expect(await post(request, "/projects", yard)).toEqual([401, "unauthenticated"]);
  expect(await post(viewer, "/projects", yard, "http://elsewhere.test")).toEqual([403, "wrong-origin"]);
  expect(await post(viewer, "/projects", { ...yard, workingAlone: true })).toEqual([403, "needs-admin"]);
  expect(await post(viewer, "/projects", { ...yard, slug: "Not a slug" })).toEqual([422, "not-a-slug"]);
  expect(await post(viewer, "/projects", yard)).toEqual([201, undefined]);
  expect(await post(page.request, "/projects", yard)).toEqual([409, "slug-taken"]);
  expect(await post(page.request, "/projects/yard/tokens", { name: "Peek", scope: "read" })).toEqual([
    404,
    "not-found",
  ]);
  expect(await post(viewer, `${path}/tokens`, { name: "Bot", scope: "implement" })).toEqual([403, "needs-role"]);
  expect(await post(viewer, `${path}/members`, { email: "a@b.test", roles: ["owner"] })).toEqual([403, "needs-role"]);
});

test("the sample project leaves a question and a tolerance waiting", async ({ page, sekisho }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  await signIn(page, sekisho, await addAccount(sekisho, "Sam Sampler"));
  await page.goto(sekisho.url);
  await button(page, "Load the sample project").click();
  await expect(page).toHaveURL(/\/p\/harbour-bakery$/);
  await expect(page.getByRole("link", { name: /Weekly bread subscription/ })).toContainText("A question is waiting");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Sekisho Home" }).click();
  await expect(page.getByRole("heading", { name: "Waiting for you" })).toBeVisible();
  await expect(button(page, "Load the sample project")).toBeHidden();
  await expectAccessible(page);
  await page.getByRole("link", { name: /Online pre-orders.*A tolerance request is waiting/ }).click();
  await expect(page.getByRole("radio", { name: "Yes, pass it" })).toBeVisible();
  await page.getByRole("link", { name: "Board", exact: true }).last().click();
  await expect(page.getByText("The last loaf can be reserved twice").first()).toBeVisible();
});

test("a dossier over the limit is refused and kept, and existing work can be adopted", async ({ page, sekisho }) => {
  const { url } = await startProject(page, sekisho);
  await page.goto(url);
  await page.getByRole("link", { name: /Grill an idea/ }).click();
  await page.getByLabel("Objective").fill("Count the pallets");
  const upload = (text: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "big.md", mimeType: "text/plain", buffer: Buffer.from(text) });
  await upload("x".repeat(5_000_000));
  await expect(page.getByText("The file may have at most 2 MB, but has 5,000,000 bytes.")).toBeVisible();
  await upload(`${"pallet ".repeat(99)}counts\n`.repeat(3000));
  await expect(page.getByText("Loaded big.md.")).toBeVisible();
  await button(page, "Start the heist").click();
  await expect(page.getByText(/The dossier may have at most 2 MB.*2,100,000 bytes/)).toBeVisible();
  expect((await page.getByLabel("Dossier").inputValue()).length).toBe(2_100_000);

  await page.getByRole("link", { name: "Track existing work" }).click();
  await button(page, "Start tracking").click();
  await expect(page).toHaveURL(`${url}/h/count-the-pallets/features`);
});

test("the language is chosen before sign-in, and a stranger finds no project", async ({
  page,
  sekisho,
  allowBrowserError,
}) => {
  allowBrowserError(/404.*\/p\/depot/);
  const { url } = await startProject(page, sekisho);
  const { email, password } = await addAccount(sekisho, "Stan Stranger");
  const stranger = await anotherPage(page);
  await stranger.goto(url);
  await button(stranger, "日本語").click();
  await stranger.getByLabel("メールアドレス").fill(email);
  await stranger.getByLabel("パスワード").fill(password);
  await button(stranger, "サインイン").click();
  await expect(stranger.getByRole("heading", { name: "ページが見つかりません" })).toBeVisible();
  expect((await stranger.request.get(url)).status()).toBe(404);
  expect((await stranger.request.get(`${sekisho.url}/admin`)).status()).toBe(404);
});
