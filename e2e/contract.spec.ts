import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/accessibility";
import { answer, answerUntil, button, historyOf, openHeist, test, turnOf } from "./support/conversation";
import { expect } from "./support/fixtures";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const summaryOf = (page) => page.getByRole("textbox", { name: "Summary" });

test("a contract is edited, redrafted, signed, amended, downloaded and printed", async ({
  page,
  start,
  startModel,
}) => {
  const model = await startModel();
  const sekisho = await start({ env: model.env("anthropic") });
  const { heistUrl, owner, path, addPerson } = await openHeist(page, sekisho);
  await answerUntil(page, "Will you sign this contract?");
  const draft = page.getByRole("region", { name: "Draft contract" });
  await expect(draft).toContainText("Loans stay in the paper book.");
  await expect(draft.getByText("Loans stay in the paper book.")).toBeInViewport();
  await expect(draft.getByText("Reserve a tool (any member)")).toBeHidden();
  await expect(turnOf(page)).toContainText("You sign as Olivia Owner.");
  await expectAccessible(page);

  await test.step("an edit survives a reload, a refusal and a change from elsewhere", async () => {
    await draft.getByRole("link", { name: "Edit" }).click();
    await summaryOf(page).fill("Members reserve <b>from home</b>.");
    await button(page, "Add a feature").click();
    await page.keyboard.type("Cancel a reservation");
    await page.reload();
    await button(page, "Save the draft").click();
    const criteria = page.getByRole("group", { name: "Feature 3" }).getByLabel("Acceptance criteria");
    await expect(criteria).toBeFocused();
    await criteria.fill("The tool is free again.\n\n");

    const { contract } = await owner.api("GET", `${path}/heists/reserve/contract`);
    const terms = { ...contract.terms, outOfScope: ["Fines"] };
    await owner.api("POST", `${path}/heists/reserve/contract/edit`, { basedOn: contract.id, terms });
    await expect(page.getByRole("deletion").filter({ hasText: "Fines" })).toBeVisible();
    await button(page, "Save the draft").click();
    await expect(page.getByText("The contract has changed since you opened it.")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Go on with my text").click();
    await button(page, "Save the draft").click();
    await expect(draft).toContainText("Members reserve <b>from home</b>.");
  });

  await answer(page, "Ask for changes", "Friday noon is the deadline.");
  await expect(draft).toContainText("Friday noon is the deadline.");
  await expect(draft).toContainText("#cancel-a-reservation");
  await answer(page, "Sign");
  await expect(historyOf(page)).toContainText("Olivia Owner signed version 1.");
  await expect(page.getByRole("heading", { name: /^Can every use case of/ })).toBeVisible();
  await link(page, "Features").click();
  await expect(page.getByText("Gate 1 passed: version 1, signed by Olivia Owner")).toHaveCount(3);

  await test.step("a tab is marked until its page arrives", async () => {
    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    await page.route(`${heistUrl}?_rsc=*`, (route) => released.then(() => route.continue()));
    const mark = link(page, "Conversation").locator("[data-link-pending]");
    await link(page, "Conversation").click();
    await expect(mark).toBeVisible();
    release();
    await expect(historyOf(page)).toBeVisible();
    await expect(mark).toHaveCount(0);
    await page.unrouteAll({ behavior: "wait" });
  });

  await test.step("an amendment is signed beside its diff", async () => {
    await link(page, "Contract").click();
    await button(page, "Ask the drafter").click();
    await page.getByLabel("What should change").fill("Two tools at most.");
    await button(page, "Send").click();
    await expect(page.getByRole("insertion")).toHaveText("Two tools at most.");
    await answer(page, "Sign");
    await expect(page.getByRole("link", { name: /Version 2 In force/ })).toBeVisible();
  });

  const { page: reader } = await addPerson("Victor Viewer", "viewer");
  await reader.goto(`${heistUrl}/contract`);
  await expect(reader.getByRole("insertion")).toHaveText("Two tools at most.");
  await expect(link(reader, "Amend")).toHaveCount(0);
  await expectAccessible(reader);
  // A placeholder above these pages would make both 200.
  const statusOf = async (below) => (await reader.request.get(heistUrl + below, { maxRedirects: 0 })).status();
  expect([await statusOf("/contract/edit"), await statusOf("/runs/nowhere")]).toEqual([307, 404]);
  await reader.getByRole("link", { name: /Version 1/ }).click();
  await expect(reader.getByRole("article")).not.toContainText("Two tools at most.");
  const [download] = await Promise.all([reader.waitForEvent("download"), link(reader, "Download").click()]);
  expect(download.suggestedFilename()).toBe("reserve-contract-v1.md");
  expect(await readFile(await download.path(), "utf8")).toContain("Members reserve \\<b>from home\\</b>.");

  const folded = reader.getByText("A late return can then break no promise.");
  const isShown = () => folded.evaluate((element) => element.checkVisibility());
  expect(await isShown()).toBe(false);
  await reader.emulateMedia({ media: "print" });
  await expect.poll(isShown).toBe(true);
  await expect(reader.getByRole("navigation")).toHaveCount(0);
});
