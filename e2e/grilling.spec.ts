import { firstReplies, grillingScript } from "../test/model-server/grilling-script";
import { CRITIQUE, IDEA_QUESTIONS, VERDICTS } from "../test/model-server/scripted-outputs";
import { OBJECTIVE } from "../test/model-server/tool-library";
import { expectAccessible } from "./support/accessibility";
import {
  answer,
  answerUntil,
  button,
  historyOf,
  openHeist,
  promptOf,
  test,
  turnOf,
  wordsOf,
} from "./support/conversation";
import { expect } from "./support/fixtures";

const [FIRST, SECOND, THIRD] = IDEA_QUESTIONS;

test("a rejected idea starts no Proposer, and can be restated", async ({ page, start, startModel }) => {
  const model = await startModel(grillingScript({ verdict: "REJECT" }));
  const { readHeist } = await openHeist(page, await start({ env: model.env("openai") }));

  await answerUntil(page, "What should happen to this idea?");

  await expect(historyOf(page)).toContainText(VERDICTS.REJECT.reasons[0]);
  expect((await readHeist()).runs.map(({ role }) => role)).toEqual(["orchestrator", "orchestrator"]);
  expect(model.requests.map(({ role }) => role)).not.toContain("proposer");

  await answer(page, "Restate it");
  await expect(button(page, "Save")).toBeEnabled();
  await page.getByLabel("Objective").fill("Put the loan book online.");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(historyOf(page)).toContainText("Put the loan book online.");
  await answer(page, "Approve");

  await expect(promptOf(page)).toHaveText(FIRST.prompt);
  await historyOf(page).getByText("Grilling 1: the idea was rejected").click();
  await expect(historyOf(page).getByText(VERDICTS.REJECT.reasons[0])).toBeVisible();
});

test("a Best Available Consensus waits for the Don, on a phone and in the dark too", async ({
  page,
  start,
  startModel,
}) => {
  const model = await startModel(grillingScript({ verdict: "CHALLENGE", bestAvailable: true, proposerAsks: true }));
  await page.setViewportSize({ width: 375, height: 700 });
  await page.emulateMedia({ colorScheme: "dark" });
  const { readHeist } = await openHeist(page, await start({ env: model.env("google") }));

  await answerUntil(page, "How do you want to go on", () => expectAccessible(page));

  await expect(historyOf(page)).toContainText(
    `Original objective${OBJECTIVE}Refined objective${VERDICTS.CHALLENGE.refinedObjective}`,
  );
  await expect(historyOf(page)).toContainText(`${CRITIQUE.attacks[0].title} High risk`);
  await expect(turnOf(page).getByRole("radio")).toHaveCount(3);
  await expectAccessible(page);
  expect((await readHeist()).conclusions).toBeNull();

  await answer(page, "Table");
  await expect(turnOf(page)).toContainText("This heist is tabled");
  await button(page, "Take it up again").click();
  await answer(page, "Accept");

  await expect(historyOf(page)).toContainText("Open risks taken on by: Olivia Owner");
  expect((await readHeist()).conclusions.endedBecause).toBe("best-available-consensus");
});

test("the keyboard answers, a citation opens its source, and an answer can be revised", async ({
  page,
  start,
  startModel,
}) => {
  const model = await startModel();
  await openHeist(page, await start({ env: model.env("openai-compatible") }));
  await button(page, "Answer").click();
  await expect(turnOf(page).getByRole("alert")).toHaveText("Choose one of the options first.");

  await page.keyboard.press("1");
  await page.keyboard.press("Enter");
  await expect(promptOf(page)).toHaveText(FIRST.prompt);
  await expect(promptOf(page)).toBeFocused();
  await expect(turnOf(page).getByRole("radio", { checked: true })).toHaveCount(0);
  expect(await page.content()).not.toContain(SECOND.prompt);

  await turnOf(page).getByRole("button", { name: "Dossier" }).click();
  await expect(page.getByRole("dialog").locator("mark")).toHaveText(FIRST.evidence[0].quote);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await wordsOf(page).pressSequentially("2 in 3 <b>wait</b>");
  await page.keyboard.press("Control+Enter");
  await expect(promptOf(page)).toHaveText(SECOND.prompt);
  await expect(historyOf(page)).toContainText("2 in 3 <b>wait</b>");

  await button(page, "Revise").click();
  await page.getByRole("dialog").getByRole("radio", { name: "Buys one" }).check();
  await button(page, "Save revision").click();
  await expect(historyOf(page).locator("del")).toContainText("2 in 3 <b>wait</b>");
  await expect(promptOf(page)).toHaveText(SECOND.prompt);

  await button(page, "I don’t know").click();
  await expect(promptOf(page)).toHaveText(THIRD.prompt);
  await expect(historyOf(page)).toContainText("Recorded as an open assumption");
  await button(page, "The idea is settled").click();
  await expect(promptOf(page)).toHaveText(/^Do you agree/);
  await expect(button(page, "Revise")).toHaveCount(0);
});

test("a failed agent names its cause, and one at work can be cancelled", async ({ page, start, startModel }) => {
  const model = await startModel(firstReplies("orchestrator", [{ fault: "bad-key" }, { fault: "stall" }]));
  const { addPerson, heistUrl } = await openHeist(page, await start({ env: model.env("anthropic") }));
  const { page: viewer } = await addPerson("Vic Viewer", "viewer");
  await viewer.goto(heistUrl);

  await answer(page, "Approve");
  await expect(turnOf(page)).toContainText("The provider refused the key.");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(turnOf(page)).toContainText("Reading the dossier for open points");
  await expect.poll(() => model.requests.length).toBe(2);
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await expect(turnOf(viewer)).toContainText("The Orchestrator was cancelled");
  await expect(button(viewer, "Try again")).toBeHidden();
  await button(page, "Try again").click();

  await expect(promptOf(page)).toHaveText(FIRST.prompt);
  await expect(turnOf(viewer)).toContainText("Waiting for Olivia Owner");
  await expect(viewer.getByRole("radio")).toHaveCount(0);
});

test("a heist is handed over, and abandoned by its new Don", async ({ page, sekisho }) => {
  const { addPerson, heistUrl } = await openHeist(page, sekisho);
  const { page: next } = await addPerson("Noor Next", "owner");
  await next.goto(heistUrl);

  await button(page, "Actions for this heist").click();
  await page.getByRole("menuitem", { name: "Hand over…" }).click();
  await button(page, "Hand over").click();
  await expect(turnOf(page)).toContainText("Waiting for Noor Next");
  await expect(turnOf(next).getByRole("radio", { name: "Approve" })).toBeVisible();

  await button(next, "Actions for this heist").click();
  await next.getByRole("menuitem", { name: "Abandon…" }).click();
  await button(next, "Abandon").click();
  await expect(turnOf(page)).toContainText("This heist was abandoned");
});
