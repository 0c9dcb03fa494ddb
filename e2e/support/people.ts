import type { APIRequestContext, Page } from "playwright/test";
import type { Role } from "../../lib/domain/access";
import type { Language } from "../../lib/domain/language";
import { expect } from "./fixtures";
import type { Sekisho } from "./server";

export interface Account {
  name: string;
  email: string;
  password: string;
}

/** A signed-in person with a page of their own, which is still blank. */
export interface Person extends Account {
  page: Page;
  /** Calls `/api/v1` as this person, expects success, and gives the reply. */
  api<Reply = unknown>(method: string, path: string, data?: object): Promise<Reply>;
}

export function accountOf(name: string): Account {
  return { name, email: `${name.toLowerCase().replace(/\W+/g, ".")}@example.test`, password: `${name} opens the gate` };
}

/** Makes an account from the command line. */
export async function addAccount(sekisho: Sekisho, name: string, { admin = false } = {}): Promise<Account> {
  const account = accountOf(name);
  const args = ["admin", "add-user", "--email", account.email, "--name", name, ...(admin ? ["--admin"] : [])];
  const { code, stderr } = await sekisho.run(args, `${account.password}\n`);
  expect(code, stderr).toBe(0);
  return account;
}

/** Signs in as a script would, through next-auth's own routes. */
export async function postCredentials(request: APIRequestContext, sekisho: Sekisho, { email, password }: Account) {
  const { csrfToken } = await (await request.get(`${sekisho.url}/api/auth/csrf`)).json();
  const reply = await request.post(`${sekisho.url}/api/auth/callback/credentials`, {
    form: { csrfToken, email, password },
    maxRedirects: 0,
  });
  return reply.headers().location;
}

/** The person whom `page` is signed in as. */
export function personOn(page: Page, sekisho: Sekisho, account: Account): Person {
  async function api(method: string, path: string, data?: object) {
    const headers = { origin: sekisho.url };
    const reply = await page.request.fetch(`${sekisho.url}/api/v1${path}`, { method, data, headers });
    await expect(reply).toBeOK();
    return reply.json();
  }
  return { ...account, page, api };
}

export async function signIn(page: Page, sekisho: Sekisho, account: Account): Promise<Person> {
  expect(await postCredentials(page.request, sekisho, account)).not.toContain("error=");
  return personOn(page, sekisho, account);
}

/** A page in another browser profile, with no cookies. */
export async function anotherPage(page: Page): Promise<Page> {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser.");
  return (await browser.newContext()).newPage();
}

/** Fills and sends the form of a set-up link or an invitation, in English. */
export async function signUp(page: Page, link: string, { name, email, password }: Account) {
  await page.goto(link);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("E-mail address").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: /^Create/ }).click();
  await expect(page.getByRole("button", { name: `Menu for ${name}` })).toBeVisible();
}

type ProjectOptions = { slug?: string; name?: string; language?: Language; workingAlone?: boolean };

/** A project whose creator, an admin with every role, is signed in on `page`. */
export async function startProject(page: Page, sekisho: Sekisho, options: ProjectOptions = {}) {
  const owner = await signIn(page, sekisho, await addAccount(sekisho, "Olivia Owner", { admin: true }));
  const { slug } = await owner.api<{ slug: string }>("POST", "/projects", { slug: "depot", name: "Depot", ...options });
  /** The project's path under `/api/v1`. */
  const path = `/projects/${slug}`;

  /** A new account with these roles, signed in on a page of its own. */
  async function addPerson(name: string, ...roles: Role[]): Promise<Person> {
    const account = await addAccount(sekisho, name);
    await owner.api("POST", `${path}/members`, { email: account.email, roles });
    return signIn(await anotherPage(page), sekisho, account);
  }

  /** The same through an invitation link and its form. The page ends on the project. */
  async function invite(name: string, ...roles: Role[]): Promise<Person> {
    const link = await owner.api<{ path: string }>("POST", `${path}/invitations`, { roles, language: "en" });
    const guest = await anotherPage(page);
    await signUp(guest, sekisho.url + link.path, accountOf(name));
    return personOn(guest, sekisho, accountOf(name));
  }

  return { slug, path, url: `${sekisho.url}/p/${slug}`, owner, addPerson, invite };
}
