import { makeProduct, PASSWORDS } from "../test/product/product";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";
import { scratchFolder } from "./support/server";

test("an admin sets up a suite from a guess, and tries it and the live environment", async ({ page, sekisho }) => {
  const { owner, path, url } = await startProject(page, sekisho);
  const folder = scratchFolder();
  const { api, web, config } = await makeProduct(folder);
  web.commit({ "package.json": JSON.stringify({ scripts: { test: "node --test" } }) });
  await owner.api("POST", "/allowed-places", { location: folder });
  for (const { path: location } of [api, web]) await owner.api("POST", `${path}/repositories`, { location });
  const roles = config.environment.roles.map((role) => ({ ...role, password: PASSWORDS.buyer }));
  await owner.api("POST", `${path}/commands`, { ...config, suites: [], environment: { ...config.environment, roles } });

  await page.goto(`${url}/settings/commands`);
  const suite = page.getByRole("region", { name: "Tests of web" });
  await suite.getByRole("button", { name: "Set up" }).click();
  await expect(suite.getByLabel("Where tests belong")).toHaveValue("/test/");
  await suite.getByLabel("Install command").clear();
  await suite.getByLabel("JUnit file").fill("../junit.xml");
  await suite.getByRole("button", { name: "Try it" }).click();
  await expect(suite.getByRole("alert")).toContainText("inside the checkout");
  await suite.getByLabel("JUnit file").fill("junit.xml");
  await suite.getByRole("button", { name: "Try it" }).click();
  const slowly = { timeout: 90_000 };
  await expect(suite.getByText("1 passed, 0 failed")).toBeVisible(slowly);
  await expect(suite.getByRole("region", { name: "Output" })).toContainText("a price has two decimals");

  const live = page.getByRole("region", { name: "Live environment", exact: true });
  await live.getByRole("button", { name: "Try it" }).click();
  await expect(live.getByRole("alert")).toContainText("The role “manager” could not sign in", slowly);
  await expectAccessible(page);
  await live.getByRole("group", { name: "Role 2" }).getByLabel("Password").fill(PASSWORDS.manager);
  await live.getByRole("button", { name: "Try it" }).click();
  await expect(live.getByText("Signed in: buyer, manager")).toBeVisible(slowly);
  await page.reload();
  expect(await page.content()).not.toContain(PASSWORDS.manager);
});
