import { grillingScript, readingFirst } from "../test/model-server/grilling-script";
import { EXPLANATION, IDEA_QUESTIONS, SCOUTING } from "../test/model-server/scripted-outputs";
import { OBJECTIVE } from "../test/model-server/tool-library";
import { expectAccessible } from "./support/accessibility";
import { answer, answerUntil, button, historyOf, promptOf, test, turnOf, wordsOf } from "./support/conversation";
import { expect } from "./support/fixtures";
import { startProject } from "./support/people";
import { fillRepository, makeRepository, SHED_CITATION } from "./support/repositories";

async function beginWithOneSentence(page, sekisho) {
  const project = await startProject(page, sekisho);
  const shed = makeRepository();
  await page.goto(`${sekisho.url}/new`);
  await expect(button(page, "Start the heist")).toBeEnabled();
  await page.getByLabel("Objective").fill(OBJECTIVE);
  await fillRepository(page, shed.path);
  await button(page, "Start the heist").click();
  await expect(promptOf(page)).toHaveText("Is this dossier ready to be grilled?");
  await expect(page.getByText(`at commit ${shed.head().slice(0, 8)}`)).toBeVisible();
  await expect(page.getByText("express (5.1.0)")).toBeAttached();
  return { ...project, shed };
}

async function signContract(page, { owner, path, shed }) {
  await answerUntil(page, "Will you sign this contract?");
  await answer(page, "Sign");
  await expect(historyOf(page)).toContainText("Olivia Owner signed version 1.");

  const { features } = await owner.api("GET", `${path}/features`);
  expect(features.length).toBeGreaterThan(0);
  expect(features.filter(({ criteria }) => criteria.length === 0)).toEqual([]);
  expect((await owner.api("GET", `${path}/heists`)).heists).toMatchObject([{ phase: "build" }]);
  expect(shed.git("status", "--porcelain", "--ignored")).toBe("");
}

test("from one sentence and a repository to a signed contract, with no model", async ({ page, sekisho }) => {
  const project = await beginWithOneSentence(page, sekisho);
  await expectAccessible(page);

  await answer(page, "Ask for more", "How long does a loan run?");
  await expect(page.getByRole("listitem").filter({ hasText: /^Mentions .*run.*due-date\.ts/ })).toBeAttached();

  await signContract(page, project);
});

test("from one sentence and a repository to a signed contract, with a model and some help", async ({
  page,
  start,
  startModel,
}) => {
  const scripted = grillingScript();
  const codebase = [{ text: "A loan lasts a week.", evidence: SHED_CITATION }];
  const reply = (request) => (request.role === "scout" ? { ...SCOUTING, codebase } : scripted(request));
  const model = await startModel(readingFirst([{ name: "read_file", input: { path: SHED_CITATION.path } }], reply));
  const sekisho = await start({ env: model.env("openai") });
  const project = await beginWithOneSentence(page, sekisho);
  const { page: colleague } = await project.addPerson("Vic Viewer", "viewer");

  expect(JSON.stringify(model.requests[1].toolResults)).toContain(SHED_CITATION.quote);
  await expect(page.getByText(`A loan lasts a week. (${SHED_CITATION.path})`)).toBeAttached();
  await expect(page.getByText("Most members have a smartphone. (unverified)")).toBeAttached();
  await answer(page, "Approve");
  await expect(promptOf(page)).toHaveText(IDEA_QUESTIONS[0].prompt);

  await wordsOf(page).fill("Still thinking");
  await button(page, "Explain this").click();
  await expect(turnOf(page)).toContainText(EXPLANATION.plainly);
  await button(page, "Ask a colleague").click();
  await page.getByLabel("What you want to know").fill("You work Saturdays.");
  await button(page, "Ask").click();
  await expect(turnOf(page)).toContainText("No reply from Vic Viewer yet.");

  await colleague.goto(sekisho.url);
  await colleague.getByRole("link", { name: /Your advice is wanted/ }).click();
  await turnOf(colleague).getByRole("radio", { name: "Buys one" }).check();
  await wordsOf(colleague).fill("Two left us last month.");
  await expectAccessible(colleague);
  await button(colleague, "Send advice").click();

  await expect(turnOf(page)).toContainText("Vic Viewer would choose “Buys one”Two left us last month.");
  await expect(promptOf(page)).toHaveText(IDEA_QUESTIONS[0].prompt);
  await expect(wordsOf(page)).toHaveValue("Still thinking");
  await expect(turnOf(page).getByRole("radio", { checked: true })).toHaveCount(0);
  await expectAccessible(page);

  await signContract(page, project);
});
