import { firstReplies, grillingScript } from "../test/model-server/grilling-script";
import type { Script } from "../test/model-server/model-server";
import { IDEA_QUESTIONS } from "../test/model-server/scripted-outputs";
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

const SERVER_AWAY = /net::ERR_(CONNECTION|INCOMPLETE|EMPTY)/;

test("a question and its draft survive a reload, a failed request and a kill -9", async ({
  page,
  sekisho,
  allowBrowserError,
}) => {
  allowBrowserError(SERVER_AWAY);
  await openHeist(page, sekisho);
  await answer(page, "Approve");
  const second = turnOf(page).getByRole("radio").nth(1);
  await second.check();
  await wordsOf(page).fill("Half a thought");
  const prompt = await promptOf(page).innerText();

  await page.reload();
  await expect(promptOf(page)).toHaveText(prompt);
  await expect(wordsOf(page)).toHaveValue("Half a thought");
  await expect(second).toBeChecked();

  await sekisho.kill();
  await expect(page.getByText("Not connected.")).toBeVisible();
  await button(page, "Answer").click();
  await expect(turnOf(page).getByRole("alert")).toContainText("The server could not be reached.");
  await sekisho.restart();
  await expect(page.getByText("Not connected.")).toBeHidden();

  await expect(promptOf(page)).toHaveText(prompt);
  await button(page, "Answer").click();
  await expect(historyOf(page)).toContainText("Half a thought");
  await expect(promptOf(page)).not.toHaveText(prompt);
});

test("a kill -9 during each of the three agents loses nothing, and each is accepted once", async ({
  page,
  start,
  startModel,
  allowBrowserError,
}) => {
  test.slow();
  allowBrowserError(SERVER_AWAY);
  const agents = ["proposer", "devils-advocate", "synthesizer"] as const;
  const model = await startModel(
    agents.reduce<Script>((rest, role) => firstReplies(role, [{ fault: "stall" }], rest), grillingScript()),
  );
  const sekisho = await start({ env: model.env("anthropic") });
  const { readHeist, owner } = await openHeist(page, sekisho);
  const calls = (agent) => model.requests.filter(({ role }) => role === agent).length;
  const patiently = { timeout: 90_000 };

  /** No page is open meanwhile, so whatever follows happens by itself. */
  async function killDuring(agent) {
    await expect.poll(() => calls(agent), patiently).toBe(1);
    await sekisho.kill();
    await sekisho.restart();
    const statuses = async () =>
      (await readHeist()).runs.filter(({ role }) => role === agent).map(({ status }) => status);
    await expect.poll(statuses, patiently).toEqual(["accepted"]);
  }

  await answerUntil(page, "Writing one proposal");
  await page.goto("about:blank");
  await killDuring("proposer");
  await killDuring("devils-advocate");
  await page.goBack();
  await expect(promptOf(page)).toHaveText(/^Do you agree/);
  await answerUntil(page, "Ruling on each attack");
  await page.goto("about:blank");
  await killDuring("synthesizer");

  const { runs, conclusions } = await readHeist();
  expect(conclusions).not.toBeNull();
  for (const agent of agents) {
    expect(calls(agent)).toBe(2);
    const { attempts } = await owner.api("GET", `/runs/${runs.find(({ role }) => role === agent).id}`);
    expect(attempts).toMatchObject([{ outcome: "interrupted", estimated: true }, { outcome: "accepted" }]);
  }
});

test("a second tab follows the first, and a stale one is refused and keeps its draft", async ({
  page,
  start,
  startModel,
  allowBrowserError,
}) => {
  allowBrowserError(/ERR_FAILED.*\/events$/);
  const model = await startModel();
  const { heistUrl } = await openHeist(page, await start({ env: model.env("anthropic") }));
  await answer(page, "Approve");
  const [live, stale] = [await page.context().newPage(), await page.context().newPage()];
  await stale.route("**/events", (route) => route.abort());
  for (const tab of [live, stale]) await tab.goto(heistUrl);
  await wordsOf(live).fill("Typed in the live tab");
  await wordsOf(stale).fill("Typed in the stale tab");

  await answer(page, "Buys one");

  await expect(promptOf(live)).toHaveText(IDEA_QUESTIONS[1].prompt);
  await expect(promptOf(live)).not.toBeFocused();
  await expect(turnOf(live)).toContainText(/This draft was not sent.*Typed in the live tab/);
  await expect(wordsOf(live)).toHaveValue("");

  await button(stale, "Answer").click();
  await expect(turnOf(stale).getByRole("alert")).toContainText("no longer");
  await expect(wordsOf(stale)).toHaveValue("Typed in the stale tab");
  await expect(promptOf(page)).toHaveText(IDEA_QUESTIONS[1].prompt);
  await expect(historyOf(page)).not.toContainText("Typed in");
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("keys that belong to the IME neither choose nor send", async ({ page, sekisho }) => {
    const dossier =
      "# 道具の予約\n\n## 目的\n\n会員が自宅から道具を予約できるようにする。\n\n## 前提\n\n- 会員の多くはスマートフォンを持っている。\n\n## リスク\n\n- 返却の遅れが5回に1回ある。\n";
    await openHeist(page, sekisho, { language: "ja", dossier });
    await answer(page, "承認する");
    await expect(promptOf(page)).toHaveText(/か[？。]$/);
    const prompt = await promptOf(page).innerText();
    await expectAccessible(page);

    const ime = await page.context().newCDPSession(page);
    const keyDown = (key) => ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
    const controlEnter = { key: "Enter", code: "Enter", modifiers: 2 };
    await wordsOf(page).fill("会員は");
    await ime.send("Input.imeSetComposition", { text: "どようび", selectionStart: 4, selectionEnd: 4 });
    await keyDown({ key: "2", code: "Digit2", windowsVirtualKeyCode: 229 });
    await keyDown({ ...controlEnter, windowsVirtualKeyCode: 13 });
    await ime.send("Input.insertText", { text: "土曜日" });
    // Safari ends the composition first, and marks the confirming key only by its code.
    await keyDown({ ...controlEnter, windowsVirtualKeyCode: 229 });
    await ime.send("Input.insertText", { text: "に来ます" });

    await expect(wordsOf(page)).toHaveValue("会員は土曜日に来ます");
    await expect(turnOf(page).getByRole("radio", { checked: true })).toHaveCount(0);
    await expect(promptOf(page)).toHaveText(prompt);

    await page.keyboard.press("Control+Enter");
    await expect(historyOf(page).getByText("会員は土曜日に来ます", { exact: true })).toBeVisible();
    await answerUntil(page, "この契約に署名しますか？");
  });
});
