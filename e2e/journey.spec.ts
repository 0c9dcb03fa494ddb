import { readFile } from "node:fs/promises";
import { IDEA_QUESTIONS } from "../test/model-server/scripted-outputs";
import { DOSSIER } from "../test/model-server/tool-library";
import { expectAccessible } from "./support/accessibility";
import { addFeature, fileFinding, recordDecision, requestTolerance, rowOf } from "./support/board";
import { answerUntil, button, historyOf, test } from "./support/conversation";
import { expect } from "./support/fixtures";
import { accountOf, anotherPage, personOn, signUp } from "./support/people";

async function grillFromFirstAccount(page, sekisho) {
  await signUp(page, sekisho.setupLink, accountOf("Olivia Owner"));
  await page.getByRole("link", { name: /Grill an idea/ }).click();
  await expect(button(page, "Start the heist")).toBeEnabled();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "dossier.md", mimeType: "text/markdown", buffer: Buffer.from(DOSSIER) });
  await expect(page.getByRole("textbox", { name: "Dossier" })).toHaveValue(DOSSIER);
  await page.getByLabel("Project name").fill("Shed");
  await button(page, "Start the heist").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tool library reservations");

  const prompts = await answerUntil(page, "Will you sign this contract?");
  for (const name of ["Verdict on the idea", "Proposal", "Attack", "Synthesis", "Conclusions"]) {
    await expect(historyOf(page).getByRole("heading", { name, level: 3 })).toHaveCount(1);
  }
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download Markdown" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("tool-library-reservations-conclusions.md");
  return { prompts, markdown: await readFile(await download.path(), "utf8") };
}

async function fileFindingsAndTolerateOne(page, sekisho) {
  const heistUrl = page.url();
  const board = `${heistUrl}/board`;
  await addFeature(page, heistUrl, { title: "Reserve a tool", slug: "reserve" });
  const jumps = await fileFinding(page, board, {
    title: "The list jumps while loading",
    feature: "reserve",
    gate: 15,
    severity: "low",
  });
  await fileFinding(page, board, { title: "Anyone can cancel a reservation", feature: "reserve", gate: 8 });
  await requestTolerance(page, board, jumps, "It only shows on slow lines.");

  await page.goto(`${sekisho.url}/p/shed/settings`);
  await button(page, "Invite someone").click();
  await page.getByRole("checkbox", { name: "Auditor" }).check();
  await page.getByLabel("Page to open first").selectOption("tool-library-reservations");
  await button(page, "Create the link").click();
  const link = await page.getByLabel("Invitation link").inputValue();
  await page.goto(board);

  const auditor = await anotherPage(page);
  await signUp(auditor, link, accountOf("Aiko Auditor"));
  await expect(auditor).toHaveURL(heistUrl);
  await recordDecision(auditor, "Tolerate", "It costs nobody a trip.");

  // The owner's page was not reloaded.
  await expect(rowOf(page, jumps)).toContainText("Tolerated by Aiko Auditor");
  const { api } = personOn(page, sekisho, accountOf("Olivia Owner"));
  expect((await api("GET", "/projects/shed/board")).groups).toMatchObject([
    { gate: 8, open: 1, tolerated: 0 },
    { gate: 15, open: 0, tolerated: 1 },
  ]);
  expect(await api("GET", "/projects/shed/ledger/verification")).toMatchObject({ intact: true });
}

test("from the first account to a named tolerance, with the built-in checklist", async ({ page, sekisho }) => {
  const { prompts, markdown } = await grillFromFirstAccount(page, sekisho);

  expect(new Set(prompts).size).toBe(prompts.length);
  await expect(historyOf(page).getByText("Proposer · Built-in checklist (rules, no AI)").first()).toBeVisible();
  expect(markdown).toContain("Most members have a smartphone");
  await fileFindingsAndTolerateOne(page, sekisho);
});

test("from the first account to a named tolerance, through a provider's package", async ({
  page,
  start,
  startModel,
}) => {
  const model = await startModel();
  const sekisho = await start({ env: model.env("anthropic") });

  const { prompts, markdown } = await grillFromFirstAccount(page, sekisho);

  expect(prompts.slice(1, 4)).toEqual(IDEA_QUESTIONS.map(({ prompt }) => prompt));
  expect(model.requests.map(({ role }) => role).filter((role) => role !== "orchestrator")).toEqual([
    "proposer",
    "devils-advocate",
    "synthesizer",
    "drafter",
  ]);
  await expect(historyOf(page).getByText(`Proposer · ${model.env("anthropic").SEKISHO_MODEL}`)).toBeVisible();
  expect(markdown).toContain("Offer only what is on the shelf");
  await fileFindingsAndTolerateOne(page, sekisho);
});
