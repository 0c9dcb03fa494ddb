import type { Page } from "playwright/test";
import { freePort } from "../bin/system/ports.mjs";
import { startIdentityProvider } from "../test/identity-provider";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { addAccount, anotherPage, signIn, startProject } from "./support/people";

async function atProvider(page: Page, button: string, login: string) {
  await page.getByRole("button", { name: button, exact: true }).click();
  await page.getByLabel("Login").fill(login);
  await page.getByRole("button", { name: "Allow" }).click();
}

const alertOn = (page: Page) => page.getByRole("main").getByRole("alert");

test("people link, join and sign in through an OpenID provider, and a reset ends it", async ({ page, start }) => {
  const PORT = String(await freePort());
  const provider = await startIdentityProvider(`http://127.0.0.1:${PORT}/api/auth/callback/oidc`, {
    olivia: { name: "O. Owner", email: "olivia@harbour.test" },
    lookalike: { name: "Olivia Owner", email: "olivia.owner@example.test", email_verified: true },
    ada: { name: "Ada Auditor", email: "ada@harbour.test", email_verified: true },
  });
  try {
    const sekisho = await start({ env: { PORT, ...provider.env } });
    const { owner, path, url } = await startProject(page, sekisho);
    const guest = await anotherPage(page);

    await test.step("the same e-mail address is not the same person", async () => {
      await guest.goto(`${url}/board`);
      await atProvider(guest, "Continue with Harbour ID", "nobody");
      await expect(alertOn(guest)).toContainText("it was cancelled");
      await atProvider(guest, "Continue with Harbour ID", "lookalike");
      await expect(alertOn(guest)).toContainText("No account here is linked");
      await expectAccessible(guest);
    });

    await test.step("an account is linked with its password, and then signs in to the page it asked for", async () => {
      await page.goto(`${sekisho.url}/account`);
      await page.getByRole("button", { name: "Link Harbour ID" }).click();
      await page.getByRole("dialog").getByLabel("Current password").fill(owner.password);
      await atProvider(page, "Continue", "olivia");
      await expect(page.getByText("Linked to olivia@harbour.test")).toBeVisible();
      await expectAccessible(page);

      await atProvider(guest, "Continue with Harbour ID", "olivia");
      await expect(guest.getByRole("button", { name: "Menu for Olivia Owner" })).toBeVisible();
      await expect(guest).toHaveURL(`${url}/board`);
    });

    await test.step("unlinking signs the other browser out by itself", async () => {
      await page.getByRole("button", { name: "Unlink Harbour ID" }).click();
      await page.getByRole("dialog").getByLabel("Current password").fill(owner.password);
      await page.getByRole("button", { name: "Unlink", exact: true }).click();
      await expect(page.getByRole("button", { name: "Link Harbour ID", exact: true })).toBeVisible();
      await expect(guest).toHaveURL(/\/sign-in/);
    });

    await test.step("an invited person joins with no password", async () => {
      const link = await owner.api<{ path: string }>("POST", `${path}/invitations`, { roles: ["auditor"] });
      await guest.goto(sekisho.url + link.path);
      await atProvider(guest, "Join with Harbour ID", "lookalike");
      await expect(alertOn(guest)).toContainText("already has an account");
      await atProvider(guest, "Join with Harbour ID", "ada");
      await expect(guest.getByRole("button", { name: "Menu for Ada Auditor" })).toBeVisible();
      await expect(guest).toHaveURL(url);
    });

    await test.step("a reset signs them out and removes the link", async () => {
      await page.goto(`${sekisho.url}/admin`);
      await page.getByRole("button", { name: "Reset password for Ada Auditor" }).click();
      await page.getByLabel("New password").fill("a fresh start");
      await page.getByRole("button", { name: "Reset password", exact: true }).click();
      await expect(guest).toHaveURL(/\/sign-in/);
      await atProvider(guest, "Continue with Harbour ID", "ada");
      await expect(alertOn(guest)).toContainText("No account here is linked");
    });

    provider.stop();
    await guest.getByRole("button", { name: "Continue with Harbour ID" }).click();
    await expect(guest.getByText("The identity provider does not answer")).toBeVisible();
  } finally {
    provider.stop();
  }
});

test("pages run only their own scripts, cookies are secure behind HTTPS, and guessing locks no one out", async ({
  page,
  sekisho,
  request,
  allowBrowserError,
}) => {
  const account = await addAccount(sekisho, "Olivia Owner");
  await signIn(page, sekisho, account);

  const policyOf = async (path: string) => (await page.goto(sekisho.url + path))?.headers()["content-security-policy"];
  const policy = await policyOf("/");
  expect(policy).toMatch(/script-src 'self' 'nonce-[^']+';/);
  expect(await policyOf("/account")).not.toBe(policy);
  allowBrowserError(/inline event handler/);
  const blocked = await page.evaluate(() => {
    const report = new Promise((told) =>
      addEventListener("securitypolicyviolation", (event) => told(event.blockedURI)),
    );
    document.body.setAttribute("onclick", "document.title = 'ran'");
    document.body.click();
    return report;
  });
  expect([blocked, await page.title()]).toEqual(["inline", "Your account · Sekisho"]);
  expect((await request.get(`${sekisho.url}/api/health`)).headers()["content-security-policy"]).toContain(
    "default-src 'none'",
  );

  // What a TLS proxy in front would send.
  const proxied = { "x-forwarded-proto": "https", "x-forwarded-host": "sekisho.example.test" };
  const signInPage = await request.get(`${sekisho.url}/sign-in`, { headers: proxied });
  expect(signInPage.headers()["strict-transport-security"]).toContain("max-age");
  async function post(password: string, more = {}) {
    const headers = { ...proxied, ...more };
    const csrf = await fetch(`${sekisho.url}/api/auth/csrf`, { headers });
    const cookie = csrf.headers.getSetCookie().map((line) => line.split(";")[0]);
    return fetch(`${sekisho.url}/api/auth/callback/credentials`, {
      method: "POST",
      redirect: "manual",
      headers: { ...headers, cookie: cookie.join("; ") },
      body: new URLSearchParams({ ...(await csrf.json()), email: account.email, password }),
    });
  }
  const cookies = (await post(account.password)).headers.getSetCookie();
  expect(cookies.join()).toContain("__Secure-authjs.session-token=");
  expect(cookies.filter((line) => !/; Secure/.test(line) || !/; HttpOnly/.test(line))).toEqual([]);

  await Promise.all(Array.from({ length: 10 }, () => post("wrong")));
  const refused = await post(account.password);
  expect([refused.status, (await refused.json()).error.code]).toEqual([429, "too-many-guesses"]);
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await post(account.password, { "x-forwarded-for": "192.0.2.7" })).headers.get("location")).not.toContain(
    "error",
  );
  await signIn(page, sekisho, account);
});
