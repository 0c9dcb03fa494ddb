import type { Page } from "playwright/test";
import { gitRepository } from "../test/git-repository";
import { grillingScript } from "../test/model-server/grilling-script";
import { CRITIQUE, IDEA_QUESTIONS } from "../test/model-server/scripted-outputs";
import { expectAccessible } from "./support/accessibility";
import { answerUntil, button, historyOf, openHeist, promptOf, test, turnOf } from "./support/conversation";
import { expect } from "./support/fixtures";
import { scratchFolder } from "./support/server";

const field = (page: Page, path: string) => page.locator(`[data-field="${path}"]`);
const control = (page: Page, path: string) => page.locator(`[name="${path}"]`);

test("a model asks, a person proposes, and a coding agent attacks", async ({
  page,
  sekisho,
  startModel,
  playwright,
}) => {
  const model = await startModel((request) => {
    if (request.headers["x-api-key"] !== "the-right-key") return { fault: "bad-key" };
    return request.role ? grillingScript()(request) : { ready: true };
  });
  const { url, path, heistUrl, owner, addPerson } = await openHeist(page, sekisho);
  const erin = (await addPerson("Erin Engineer", "engineer")).page;
  const { path: location } = gitRepository(`${scratchFolder()}/shed`, { "loan.ts": "export const LOAN_DAYS = 7;\n" });
  await owner.api("POST", "/allowed-places", { location });
  await owner.api("POST", `${path}/repositories`, { location });

  await test.step("the first run's question takes a model only once it answers", async () => {
    await page.goto(sekisho.url);
    await expect(page.getByRole("button", { name: /^Menu for/ })).toBeEnabled();
    await page.getByRole("radio", { name: "A model" }).check();
    await page.getByLabel("Model name").fill("claude-sonnet-4-6");
    await page.getByLabel("Address").fill(model.url);
    await page.getByLabel("Key", { exact: true }).fill("a-wrong-key");
    await button(page, "Test and use").click();
    await expect(field(page, "apiKey")).toContainText("Check the key.");
    await expectAccessible(page);
    await page.getByLabel("Key", { exact: true }).fill("the-right-key");
    await button(page, "Test and use").click();
    await expect(page.getByText("The model claude-sonnet-4-6 fills the seats")).toBeVisible();
    await page.reload();
    await expect(page.getByText("Who fills the agents’ seats?")).toHaveCount(0);

    await page.goto(`${sekisho.url}/admin/models`);
    await button(page, "Test anthropic:claude-sonnet-4-6").click();
    await expect(page.getByText("The model answered.")).toBeVisible();
    expect(await page.content()).not.toContain("the-right-key");
    await expectAccessible(page);
  });

  await test.step("the settings keep one person from both sides", async () => {
    await page.goto(`${url}/settings/seats`);
    await expect(button(page, "Save")).toBeEnabled();
    await page.getByLabel("Proposer").selectOption("Erin Engineer");
    await page.getByLabel("Devil’s Advocate").selectOption("Erin Engineer");
    await button(page, "Save").click();
    await expect(field(page, "seats.devils-advocate")).toContainText("One person cannot be both");
    await page.getByLabel("Devil’s Advocate").selectOption("Outside agent");
    await button(page, "Save").click();
    await expect(page.getByText("Saved", { exact: true })).toBeVisible();
    await expectAccessible(page);
    await page.goto(`${sekisho.url}/new`);
    await expect(page.getByText("Proposer: Erin Engineer")).toBeVisible();
  });

  await test.step("a person gets the brief, its files and a form", async () => {
    await page.goto(heistUrl);
    await answerUntil(page, "Waiting for Erin Engineer");
    await expect(button(page, "Cancel")).toBeVisible();
    await erin.goto(sekisho.url);
    await erin.getByRole("link", { name: /Your turn in a seat/ }).click();
    await expect(erin.getByText(IDEA_QUESTIONS[0].prompt)).toBeVisible();
    await button(erin, "shed").click();
    await button(erin, "loan.ts").click();
    await expect(erin.getByText("export const LOAN_DAYS = 7;")).toBeVisible();

    await erin.getByLabel("Overview").fill("One page lists the tools.");
    await button(erin, "Hand in").click();
    await expect(field(erin, "decisions.0.title")).toContainText("Fill this in.");
    await expect(control(erin, "decisions.0.title")).toBeFocused();
    await expectAccessible(erin);
    await erin.setViewportSize({ width: 375, height: 700 });
    await erin.emulateMedia({ colorScheme: "dark" });
    await erin.reload();
    await expect(erin.getByLabel("Overview")).toHaveValue("One page lists the tools.");

    await control(erin, "decisions.0.title").fill("Hold a tool for a week");
    await control(erin, "decisions.0.reason").fill("Loans already last that long.");
    await erin.getByLabel("Source").selectOption("A file");
    await erin.getByLabel("File", { exact: true }).fill("shed/loan.ts");
    await erin.getByLabel("Quotation").fill("LOAN_DAYS = 9");
    await erin.getByLabel("Fit with the constitution").fill("Nothing conflicts.");
    await button(erin, "Add: Change").click();
    await erin.keyboard.type("A reservations table.");
    await button(erin, "Hand in").click();
    await expect(field(erin, "decisions.0.evidence.0")).toContainText("These words were not found there.");
    await expectAccessible(erin);
    await erin.getByLabel("Quotation").fill("LOAN_DAYS = 7");
    await button(erin, "Hand in").click();
    await expect(historyOf(erin)).toContainText("One page lists the tools.");
    await expect(historyOf(page)).toContainText("Proposer · Erin Engineer");
  });

  await test.step("a coding agent starts from the one command", async () => {
    await expect(turnOf(page)).toContainText("Waiting for an outside agent");
    await button(page, "Connect my coding agent").click();
    await button(page, "Get the command").click();
    await page.getByLabel("Your coding agent").selectOption("Another, without MCP");
    const command = await page.getByLabel("Connect it").inputValue();
    await button(page, "Done").click();
    const [, authorization, address] = /curl -sS -H "Authorization: (.+)" (\S+)$/.exec(command);
    const agent = await playwright.request.newContext({ baseURL: sekisho.url, extraHTTPHeaders: { authorization } });

    const [{ id }] = (await (await agent.get(address)).json()).runs;
    const { claimId, brief } = await (await agent.post(`/api/v1/runs/${id}/claim`)).json();
    expect(brief.proposal.changes).toEqual(["A reservations table."]);
    await expect(turnOf(page)).toContainText("Waiting for Coding agent (Olivia Owner)");
    await expectAccessible(page);
    const post = (output) => agent.post(`/api/v1/runs/${id}/claims/${claimId}/result`, { data: { output } });
    const refused = await post({ ...CRITIQUE, summary: "" });
    expect([refused.status(), (await refused.json()).error.problems[0].path]).toEqual([422, "summary"]);
    await expect(await post(CRITIQUE)).toBeOK();
    await agent.dispose();

    await expect(historyOf(page)).toContainText("Coding agent (Olivia Owner) · fresh context not enforced");
    await expect(promptOf(page)).toBeVisible();
  });
});
