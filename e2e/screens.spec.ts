import type { Page } from "playwright/test";
import { implementing, writing } from "../test/model-server/implementer-script";
import { ORDER_ENDPOINT, SHOP } from "../test/shop";
import { test } from "./support/conversation";
import { expect } from "./support/fixtures";
import { addAccount, type Person, signIn, startProject } from "./support/people";
import { attachRepository } from "./support/repositories";
import { DIALOG, faultsIn, inspect, inspectDialogs, type Look, pageRoutes } from "./support/screens";
import { FAILURE_NOISE, inspectCommandMenu, inspectFailures, inspectLoading, NOT_FOUND } from "./support/states";

const P = "/p/[project]";
const H = `${P}/h/[heist]`;
const SETTINGS =
  "checking commands constitution general implementer notifications paths policy repositories seats skills tokens";

/** Addresses that are known only once the records are there. */
type Made = Record<"setup" | "invitation" | "sample" | "run" | "imported" | "change", string>;

/** Each page, and the addresses at which it is checked. A new page needs an entry. */
function screens({ setup, invitation, sample, run, imported, change }: Made): Record<string, string[]> {
  const [adopted, grilled, released] = ["pre-orders", "gift-cards", "1-0-0"].map((slug) => `${sample}/h/${slug}`);
  const plain = (paths: string[]) => Object.fromEntries(paths.map((path) => [path, [path.replace(P, sample)]]));
  return {
    ...plain(["/", "/new", "/account", "/admin", "/admin/mail", "/admin/models", "/admin/repositories"]),
    ...plain(["", "/history", "/imports", "/register", "/settings"].map((path) => P + path)),
    ...plain(SETTINGS.split(" ").map((name) => `${P}/settings/${name}`)),
    // An open finding, one whose tolerance is requested and one that is tolerated offer different dialogs.
    [`${P}/board`]: ["", "?finding=F-1", "?finding=F-4", "?finding=F-5"].map((query) => `${sample}/board${query}`),
    [`${P}/imports/[importId]`]: [imported],
    [`${P}/f/[feature]/audits`]: [`${sample}/f/allergens/audits`],
    [`${P}/f/[feature]/audits/[audit]`]: [`${sample}/f/allergens/audits/1`],
    [`${P}/f/[feature]/changes/[change]`]: [change],
    [H]: [`${sample}/h/subscription`, `${grilled}`, `${adopted}`],
    [`${H}/acceptance`]: [`${released}/acceptance`],
    [`${H}/acceptance/[number]`]: [`${released}/acceptance/1`, `${released}/acceptance/2`],
    [`${H}/board`]: [`${adopted}/board`],
    [`${H}/contract`]: [`${grilled}/contract`],
    [`${H}/contract/edit`]: [`${grilled}/contract/edit`],
    [`${H}/edit`]: [`${sample}/h/subscription/edit`],
    [`${H}/features`]: [`${adopted}/features`],
    [`${H}/gates`]: [
      `${released}/gates`,
      `${released}/gates?feature=allergens&gate=8`,
      `${adopted}/gates?feature=pre-order&gate=1`,
    ],
    [`${H}/history`]: [`${released}/history`],
    [`${H}/runs`]: [`${grilled}/runs`],
    [`${H}/runs/[run]`]: [run],
    [`${H}/seat`]: [`${sample}/h/classes/seat`, `${grilled}/seat`],
    "/setup/[token]": [setup],
    "/sign-in": ["/sign-in"],
    "/invite/[token]": [invitation],
    // The benchmark's empty page, which no person visits.
    "/floor": [],
  };
}

const SIGNED_OUT = ["/setup/[token]", "/sign-in", "/invite/[token]"];

/** The sample has no code, so the implementer's change is made in a project beside it. */
async function implementedChange(owner: Person) {
  const path = "/projects/depot";
  await owner.api("POST", "/projects", { slug: "depot", name: "Depot" });
  await attachRepository(owner, path, SHOP);
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Orders online", adopt: true });
  await owner.api("POST", `${path}/heists/launch/features`, { slug: "orders", title: "Orders" });
  await owner.api("POST", `${path}/features/orders/gates/1/verdict`, { met: true, evidence: "Read.", through: 2 });
  await owner.api("POST", `${path}/features/orders/gates/3/implementer`, {});
  return "/p/depot/f/orders/changes/1";
}

async function firstLinkBelow(page: Page, origin: string, path: string) {
  await page.goto(origin + path);
  return (await page.locator(`main a[href^="${path}/"]`).first().getAttribute("href")) ?? "";
}

// Between them, the two languages see each theme at each width.
const WALKS = [
  { language: "en", load: "Load the sample project", themes: ["light", "dark"] },
  { language: "ja", load: "サンプルを読み込む", themes: ["dark", "light"] },
] as const;

test.describe.configure({ mode: "parallel" });

for (const { language, load, themes } of WALKS) {
  test.describe(language, () => {
    test.use({ locale: language });
    const looks: Look[] = themes.map((colorScheme, index) => ({ colorScheme, width: index === 0 ? 1280 : 375 }));

    test("no page, state, panel or dialog fails axe or scrolls sideways", async ({ page, start, startModel }) => {
      test.setTimeout(900_000);
      const model = await startModel(implementing(writing(ORDER_ENDPOINT, "shed")));
      const sekisho = await start({ env: model.env("anthropic") });
      const seen = new Set<string>();

      async function visit(address: string) {
        await page.goto(sekisho.url + address);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        await expect(page.locator("h1:not(.sr-only)")).toBeVisible();
        await expect(
          page.locator("[aria-busy=true], [data-waiting]:disabled, [role=status] .animate-pulse"),
        ).toHaveCount(0);
        const hasPanel = address.includes("?");
        if (hasPanel) await expect(page.locator(DIALOG)).toBeVisible();
        expect(page.url(), "the page was not left for another").toBe(sekisho.url + address);
        await expect(page.getByRole("heading", { name: NOT_FOUND })).toBeHidden();
        await inspect(page, looks, address);
        if (hasPanel) await inspect(page, looks, address, DIALOG);
        await inspectDialogs(page, looks, address, seen);
      }

      const setup = new URL(sekisho.setupLink).pathname;
      await visit(setup);
      const owner = await signIn(page, sekisho, await addAccount(sekisho, "Olivia Owner", { admin: true }));
      await owner.api("PATCH", "/account", { language });
      await visit("/");
      await page.getByRole("button", { name: load }).click();
      await page.waitForURL(/\/p\//);
      expect(model.requests, "the sample calls no model").toEqual([]);

      const sample = new URL(page.url()).pathname;
      const invitations = `${sample.replace("/p/", "/projects/")}/invitations`;
      const all = screens({
        ...{ setup, sample },
        change: await implementedChange(owner),
        invitation: (await owner.api<{ path: string }>("POST", invitations, { roles: ["auditor"], language })).path,
        run: await firstLinkBelow(page, sekisho.url, `${sample}/h/gift-cards/runs`),
        imported: await firstLinkBelow(page, sekisho.url, `${sample}/imports`),
      });
      expect(Object.keys(all).sort()).toEqual(pageRoutes());

      for (const [route, addresses] of Object.entries(all)) {
        if (!SIGNED_OUT.includes(route)) for (const address of addresses) await visit(address);
      }
      const walk = { page, looks, sekisho, project: sample };
      await inspectCommandMenu(walk);
      await inspectLoading(walk);

      await page.goto("about:blank");
      await page.context().clearCookies();
      for (const address of [...all["/sign-in"], ...all["/invite/[token]"]]) await visit(address);
    });

    // Apart from the walk, in which the browser may log no error at all.
    test("nor does any page that says what went wrong", async ({ page, sekisho, allowBrowserError }) => {
      allowBrowserError(FAILURE_NOISE);
      const { owner, slug } = await startProject(page, sekisho);
      await owner.api("PATCH", "/account", { language });
      await inspectFailures({ page, looks, sekisho, project: `/p/${slug}` });
    });
  });
}

// A placeholder above a record's page would send it with status 200.
test("the page of a record that does not exist has status 404", async ({ page, sekisho }) => {
  const { owner, path, url } = await startProject(page, sekisho);
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Orders online", adopt: true });
  await owner.api("POST", `${path}/heists/launch/features`, { slug: "orders", title: "Orders" });
  const missing = ["h/nowhere", "h/launch/acceptance/7", "imports/nowhere", "f/orders/audits/7", "f/orders/changes/7"];
  for (const below of missing) expect.soft((await page.request.get(`${url}/${below}`)).status(), below).toBe(404);
});

test("the walk finds pale text anywhere in a dialog", async ({ page, sekisho }) => {
  const { url } = await startProject(page, sekisho);
  await page.goto(`${url}/settings`);
  await page.getByRole("main").locator("button[aria-haspopup=dialog]").first().click();
  // A text that is partly scrolled out of view, and one that lies below the end of the page behind.
  await page.locator(`${DIALOG} > :first-child`).evaluate((box) => {
    for (const [id, lines] of Object.entries({ long: 40, below: 1 })) {
      const text = Object.assign(document.createElement("p"), { id, textContent: "Pale\n".repeat(lines) });
      Object.assign(text.style, { color: "#bbb", whiteSpace: "pre" });
      box.append(text);
    }
  });
  expect(await faultsIn(page, { colorScheme: "light", width: 1280 }, DIALOG)).toEqual([
    expect.stringMatching(/^color-contrast: <p id="long"/),
    expect.stringMatching(/^color-contrast: <p id="below"/),
  ]);
});
