import type { Page } from "playwright/test";
import { grillingScript } from "../../test/model-server/grilling-script";
import { type Script, startModelServer } from "../../test/model-server/model-server";
import { DOSSIER, OBJECTIVE } from "../../test/model-server/tool-library";
import { test as base, expect } from "./fixtures";
import { startProject } from "./people";
import type { Sekisho } from "./server";

export const test = base.extend<{ startModel: (reply?: Script) => ReturnType<typeof startModelServer> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  startModel: async ({}, use) => {
    const servers = [];
    await use(async (reply = grillingScript()) => {
      servers.push(await startModelServer({ reply }));
      return servers.at(-1);
    });
    for (const server of servers) await server.close();
  },
});

export const turnOf = (page: Page) => page.getByRole("region", { name: /^(Now|現在の状況)$/ });
export const historyOf = (page: Page) => page.getByRole("region", { name: /^(Conversation so far|これまでの対話)$/ });
export const promptOf = (page: Page) => turnOf(page).getByRole("heading");
export const wordsOf = (page: Page) => turnOf(page).getByRole("textbox");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** The tool library's heist, open on `page` at the approval of its dossier. */
export async function openHeist(page: Page, sekisho: Sekisho, { language = "en", dossier = DOSSIER } = {}) {
  const project = await startProject(page, sekisho, { language });
  await project.owner.api("POST", `${project.path}/heists`, { slug: "reserve", objective: OBJECTIVE, dossier });
  const heistUrl = `${project.url}/h/reserve`;
  await page.goto(heistUrl);
  return { ...project, heistUrl, readHeist: () => project.owner.api("GET", `${project.path}/heists/reserve`) };
}

/** Answers the card that is showing, by default with its first option, and waits until that card has gone. */
export async function answer(page: Page, option?: string, words?: string) {
  const turn = turnOf(page);
  await turn.getByRole("radio", { name: option, exact: true }).first().check();
  const id = await promptOf(page).getAttribute("id");
  await expect(page.getByRole("group").filter({ has: page.getByRole("radio") })).toHaveCount(1);
  if (words) await wordsOf(page).fill(words);
  await turn.getByRole("button", { name: /^(Answer|回答する)$/ }).click();
  await expect(page.locator(`h2[id="${id}"]`)).toBeHidden();
}

/** Takes first options until the turn shows these words. Gives the questions that it answered. */
export async function answerUntil(page: Page, words: string, each = async () => {}) {
  const goal = turnOf(page).getByText(words);
  const prompts = [];
  for (;;) {
    await expect(goal.or(promptOf(page)).first()).toBeVisible();
    if (await goal.isVisible()) return prompts;
    prompts.push(await promptOf(page).innerText());
    await each();
    await answer(page);
  }
}
