import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gitRepository } from "../test/git-repository";
import { firstReplies, grillingScript, readingFirst } from "../test/model-server/grilling-script";
import { IDEA_QUESTIONS, TWO_QUESTIONS_IN_ONE } from "../test/model-server/scripted-outputs";
import { DOSSIER } from "../test/model-server/tool-library";
import { expectAccessible } from "./support/accessibility";
import { answer, answerUntil, button, historyOf, openHeist, promptOf, test, turnOf } from "./support/conversation";
import { expect } from "./support/fixtures";
import { scratchFolder } from "./support/server";

test("the Don opens runs, raises a spent budget, and watches an agent read", async ({ page, start, startModel }) => {
  const [reading, writing] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const script = readingFirst(
    [{ name: "read_file", input: { path: "shed/README.md" } }],
    firstReplies("orchestrator", [{ fault: "bad-key" }, TWO_QUESTIONS_IN_ONE]),
  );
  const model = await startModel(async (request) => {
    if (request.role !== "proposer") return script(request);
    await (request.toolResults.length === 0 ? reading : writing).promise;
    return request.toolResults.length === 0 ? script(request) : { fault: "stall" };
  });
  const { owner, path } = await openHeist(page, await start({ env: model.env("openai") }));
  const { path: location } = gitRepository(join(scratchFolder(), "shed"), { "README.md": "The shed." });
  await owner.api("POST", `${path}/repositories`, { location, allowFolder: true });
  const main = page.getByRole("main");

  await answer(page, "Approve");
  await turnOf(page).getByRole("link", { name: "Open the run" }).click();
  await expect(main).toContainText(/Run of the Orchestrator.*Failed.*refused the key.*SEKISHO_MODEL_API_KEY/);
  await page.goBack();
  await button(page, "Try again").click();

  await turnOf(page).getByRole("link", { name: "Orchestrator · openai:gpt-5" }).click();
  await expect(main).toContainText(/2,400 in, 680 out.*Attempt 1.*several questions at once.*Attempt 2.*Accepted/);
  for (const { prompt } of [...TWO_QUESTIONS_IN_ONE.questions, IDEA_QUESTIONS[1]]) {
    expect(await (await page.request.get(page.url())).text()).not.toContain(prompt);
  }
  await expectAccessible(page);

  await page.getByRole("link", { name: "3,080 of 2,000,000 tokens used" }).click();
  await button(page, "Change the budget").click();
  const tokens = page.getByLabel("Tokens for this heist");
  await tokens.fill("5");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/1,?000/);
  await tokens.fill("3000");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Conversation", exact: true }).click();
  await answer(page);
  await expect(turnOf(page)).toContainText("Paused: the token budget is used up");
  await expectAccessible(page);
  await button(page, "Raise the budget").click();
  await tokens.fill("500000");
  await button(page, "Save").click();
  await expect(promptOf(page)).toHaveText(IDEA_QUESTIONS[1].prompt);

  await answerUntil(page, "Writing one proposal");
  await expect(turnOf(page)).toContainText("Waiting for the model");
  reading.resolve();
  await expect(turnOf(page)).toContainText("Reading shed/README.md");
  writing.resolve();
  await expect(turnOf(page)).toContainText("Writing its reply");
  await button(page, "Cancel").click();
  await turnOf(page).getByRole("link", { name: "Open the run" }).click();
  await expect(main).toContainText(/Cancelled.*partly estimated.*Discarded.*Read a file.*shed\/README\.md/);
  await expectAccessible(page);
});

test("Markdown from the dossier, the agents and the answers runs no script and loads nothing", async ({
  page,
  start,
  startModel,
}) => {
  const fetched = [];
  const elsewhere = createServer((request, response) => {
    fetched.push(request.url);
    response.end();
  });
  await once(elsewhere.listen(0, "127.0.0.1").unref(), "listening");
  const address = `http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}`;
  const markup = (from) =>
    [
      `<script>window.ran = "${from}"</script>`,
      `<img data-raw src="${address}/tag" onerror="window.ran = 1"> <iframe src="${address}/frame"></iframe>`,
      `![${from} picture](${address}/picture.png) [press](javascript:window.ran=1)`,
    ].join("\n\n");
  const PROSE = ["context", "overview", "summary", "detail", "reason", "solution", "donsWord"];
  const model = await startModel((request) =>
    JSON.stringify(grillingScript()(request), (key, value) =>
      PROSE.includes(key) && typeof value === "string" ? `${value}\n\n${markup("agent")}` : value,
    ),
  );

  async function expectInert() {
    await expect(page.locator("[data-raw], iframe, img, main script, dialog script, a[href^=javascript]")).toHaveCount(
      0,
    );
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(fetched).toEqual([]);
  }

  const dossier = `${DOSSIER}\n\n${markup("dossier")}\n`;
  const { heistUrl } = await openHeist(page, await start({ env: model.env("google") }), { dossier });
  await expect(page.getByRole("main")).toContainText('<script>window.ran = "dossier"</script>');
  await expectInert();

  await answer(page, "Approve");
  await expect(turnOf(page)).toContainText('<script>window.ran = "agent"</script>');
  await expectInert();
  await answer(page, "Buys one", markup("answer"));
  await answerUntil(page, "Will you sign this contract?", expectInert);

  await page.reload();
  await expect(historyOf(page)).toContainText('<script>window.ran = "answer"</script>');
  await button(page, "Dossier").first().click();
  await expect(page.getByRole("dialog")).toContainText("dossier picture");
  await expectInert();
  await page.goto(`${heistUrl}/contract`);
  await expect(page.getByRole("main")).toContainText("agent picture");
  await expectInert();
  elsewhere.close();
});
