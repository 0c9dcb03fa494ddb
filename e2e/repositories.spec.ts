import { renameSync } from "node:fs";
import { grillingScript, readingFirst } from "../test/model-server/grilling-script";
import { PROPOSAL } from "../test/model-server/scripted-outputs";
import { DOSSIER, OBJECTIVE } from "../test/model-server/tool-library";
import { expectAccessible } from "./support/accessibility";
import { answerUntil, button, historyOf, test, turnOf } from "./support/conversation";
import { expect } from "./support/fixtures";
import { startProject } from "./support/people";
import { fillRepository, makeRepository, SHED_CITATION } from "./support/repositories";

test("a repository is attached, read by the Proposer, cited, mended and detached", async ({
  page,
  start,
  startModel,
}) => {
  const scripted = grillingScript();
  const citing = (request) =>
    request.role === "proposer"
      ? { ...scripted(request), decisions: [{ ...PROPOSAL.decisions[0], evidence: [SHED_CITATION] }] }
      : scripted(request);
  const reads = [SHED_CITATION.path, "shed/.env"].map((path) => ({ name: "read_file", input: { path } }));
  const model = await startModel(readingFirst(reads, citing));
  const sekisho = await start({ env: model.env("anthropic") });
  const { url, path, owner } = await startProject(page, sekisho);
  const shed = makeRepository();
  const commit = shed.head().slice(0, 8);
  const dialog = page.getByRole("dialog");

  await page.goto(`${sekisho.url}/new`);
  const begin = page.locator("main form").getByRole("button").last();
  await expect(begin).toBeEnabled();
  await page.getByLabel("Objective").fill(OBJECTIVE);
  await page.getByRole("textbox", { name: /^Dossier/ }).fill(DOSSIER);
  await page.getByRole("textbox", { name: /^Repository/ }).fill(shed.path);
  await begin.click();
  await expect(page.getByText("is outside the allowed folders")).toBeVisible();
  await expectAccessible(page);
  await fillRepository(page, shed.path);
  await begin.click();
  await expect(turnOf(page)).toBeVisible();
  const heistUrl = page.url();

  renameSync(shed.path, `${shed.path}-away`);
  await answerUntil(page, "A repository could not be fetched");
  await expect(turnOf(page)).toContainText("shed: The server has no folder at this path.");

  await page.goto(`${url}/settings/repositories`);
  await expect(page.getByText("Cannot be fetched")).toBeVisible();
  await expectAccessible(page);
  renameSync(`${shed.path}-away`, shed.path);
  await button(page, "Check shed").click();
  await dialog.getByLabel("Branch").fill("release");
  await button(page, "Check").click();
  await expect(dialog).toContainText("has no branch “release”");
  await dialog.getByLabel("Branch").fill("main");
  await button(page, "Check").click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText("Cannot be fetched")).toBeHidden();

  await page.goto(heistUrl);
  await button(page, "Try again").click();
  await expect(historyOf(page)).toContainText(PROPOSAL.decisions[0].title);
  const sent = JSON.stringify(model.requests);
  expect(sent).toContain("A loan runs for a week.");
  expect(sent).not.toContain("not-for-models");

  await button(page, `Menu for ${owner.name}`).click();
  await page.getByRole("menuitem", { name: "Allowed repositories" }).click();
  await button(page, "Allow a place").click();
  await dialog.getByLabel("Folder or address").fill(shed.folder);
  await button(page, "Allow").click();
  await button(page, `Remove ${shed.path}`).click();
  await button(page, "Remove").click();
  await expect(dialog).toBeHidden();
  await expectAccessible(page);

  await page.goto(`${url}/settings/repositories`);
  await button(page, "Attach a repository").click();
  await dialog.getByLabel("Repository").fill(shed.folder);
  await button(page, "Attach").click();
  await expect(dialog).toContainText("There is no git repository here.");
  await dialog.getByLabel("Repository").fill("git@example.test:team/shed.git");
  await expect(dialog.getByLabel("Deploy key")).toBeVisible();
  await expectAccessible(page);
  await dialog.getByLabel("Repository").fill(shed.path);
  await dialog.getByLabel("Short name").fill("copy");
  await button(page, "Attach").click();
  await button(page, "Detach shed").click();
  await button(page, "Detach").click();
  await expect(dialog).toBeHidden();
  expect(await owner.api("GET", `${path}/repositories`)).toMatchObject({ repositories: [{ name: "copy" }] });

  await page.goto(heistUrl);
  const cited = historyOf(page).getByRole("button", { name: SHED_CITATION.path, includeHidden: true });
  await cited.evaluate((element) => element.closest("details")?.setAttribute("open", ""));
  await cited.click();
  await expect(dialog.locator("mark")).toHaveText(SHED_CITATION.quote);
  await expect(dialog).toContainText(`At commit ${commit}`);
  await expectAccessible(page);
});
