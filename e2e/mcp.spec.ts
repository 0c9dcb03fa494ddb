import type { Page } from "playwright/test";
import { connectAgent } from "../test/mcp-client";
import { grillingScript } from "../test/model-server/grilling-script";
import { OBJECTIVE } from "../test/model-server/tool-library";
import { expectAccessible } from "./support/accessibility";
import { answer, answerUntil, button, historyOf, test, turnOf } from "./support/conversation";
import { expect } from "./support/fixtures";
import { startProject } from "./support/people";

const QUESTION = {
  prompt: "Should a reservation survive a closed day?",
  context: "The shed is closed on public holidays.",
  options: [
    { label: "Keep it", description: "It moves to the next open day." },
    { label: "Cancel it", description: "The member reserves again." },
  ],
};

/** Connects with the command that the dialog shows. */
async function agentFromDialog(page: Page, options = {}) {
  const command = await page.getByLabel("Connect it").inputValue();
  await expectAccessible(page);
  await button(page, "Done").click();
  const [, url, token] = /^claude mcp add --transport http \S+ "(.+)" --header "Authorization: Bearer (.+)"$/.exec(
    command,
  );
  return connectAgent(url, token, options);
}

test("a coding agent fills every seat up to a signed contract, implements, and cannot check itself", async ({
  page,
  sekisho,
}) => {
  test.slow();
  const { url, path, owner } = await startProject(page, sekisho);
  let heistUrl = "";

  await test.step("one command gives it every seat, and it works while the Don answers", async () => {
    await page.goto(`${url}/settings/seats`);
    await button(page, "Connect my coding agent").click();
    await expect(page.getByRole("checkbox", { name: "Give it every seat" })).toBeChecked();
    await button(page, "Get the command").click();
    const agent = await agentFromDialog(page);
    await expect(page.getByLabel("Proposer")).toHaveValue("agent");

    const roles = new Set();
    async function loop() {
      while (!roles.has("drafter")) {
        for (const { runId, role } of (await agent.call("wait_for_work")).runs) {
          await agent.fill(runId, grillingScript());
          roles.add(role);
        }
      }
    }
    async function don() {
      await page.goto(`${sekisho.url}/new`);
      await expect(button(page, "Start the heist")).toBeEnabled();
      await page.getByLabel("Objective").fill(OBJECTIVE);
      await button(page, "Start the heist").click();
      await answerUntil(page, "Will you sign this contract?");
      await answer(page, "Sign");
    }
    await Promise.all([loop(), don()]);
    await expect(historyOf(page)).toContainText("Olivia Owner signed version 1.");
    await expect(historyOf(page)).toContainText("Coding agent (Olivia Owner) · fresh context not enforced");
    expect([...roles]).toEqual(["scout", "orchestrator", "proposer", "devils-advocate", "synthesizer", "drafter"]);
    heistUrl = page.url();
    await agent.close();
  });

  await test.step("one token asks the Don and implements, and is refused as its own checker", async () => {
    await page.goto(`${url}/settings/tokens`);
    await button(page, "New token").click();
    await page.getByLabel("Name", { exact: true }).fill("Builder");
    await page.getByRole("radio", { name: "implement" }).check();
    await button(page, "Create the token").click();
    const builder = await agentFromDialog(page, { versionNegotiation: { mode: { pin: "2026-07-28" } } });

    const { id } = await builder.call("ask_don", QUESTION);
    await page.goto(heistUrl);
    await answerUntil(page, QUESTION.prompt);
    await expect(turnOf(page)).toContainText("Asked by Builder (Olivia Owner)");
    await expectAccessible(page);
    const [{ answers }] = await Promise.all([
      builder.call("wait_for_work", { answersOnly: true }),
      answer(page, "Keep it"),
    ]);
    expect(answers).toMatchObject([{ id, answer: { option: { label: "Keep it" }, by: "Olivia Owner" } }]);

    const [{ feature, gate }] = (await builder.call("wait_for_work", { received: [id] })).work;
    await builder.call("submit_gate", { feature, gate, note: "The tables exist." });
    const verdict = { feature, gate, met: true, evidence: "I wrote it, and it is fine." };
    expect(await builder.refusal("give_verdict", verdict)).toMatchObject({ code: "needs-scope" });
    const { token } = await owner.api("POST", `${path}/tokens`, { name: "Checker", scope: "check" });
    const checker = await connectAgent(`${sekisho.url}/api/mcp`, token);
    const { snapshot, submissionIds } = await checker.call("open_snapshot", { feature });
    expect(await checker.refusal("give_verdict", { ...verdict, snapshot, submissionIds })).toMatchObject({
      code: "own-work",
    });
    expect((await owner.api("GET", `${path}/features/${feature}`)).gates[gate - 1].state).toBe("checking");
    await Promise.all([builder.close(), checker.close()]);
  });
});
