import { z } from "zod";
import type { Item } from "@/lib/domain/acceptance/items";
import type { DeskTool } from "@/lib/operations/errands/desk";
import type { LiveBrowser } from "@/lib/workspace/live/browser";

/** Reading is not among them, since the page may be left over from another scenario or step. */
const USES_A_PAGE = ["sign_in", "open_page", "act"];

/** The browser's tools for one step, and a record of what they really did in it. */
export function drive(browser: LiveBrowser, items: Item[]) {
  const earlier = browser.evidence();
  const [screenshotsBefore, errorsBefore] = [earlier.screenshots.length, earlier.consoleErrors.length];
  const scenarios = items.filter(({ kind }) => kind === "scenario").map(({ id }) => id);
  const flows: Record<string, string[]> = {};
  let scenario: string | null = null;
  let usedAPage = false;

  async function use(name: string, input: unknown) {
    // Calls may overlap, and each belongs to the scenario that was named before it.
    const within = scenario;
    const { text, outcome, shown } = await browser.run(name, input);
    if (outcome === "done" && shown !== null && USES_A_PAGE.includes(name)) {
      usedAPage = true;
      if (within) flows[within] = [...new Set([...(flows[within] ?? []), shown])];
    }
    return { text, refused: outcome === "refused" };
  }

  const tools: Record<string, DeskTool> = Object.fromEntries(
    Object.entries(browser.tools).map(([name, tool]) => [name, { ...tool, run: (input) => use(name, input) }]),
  );
  if (scenarios.length > 0) {
    tools.begin_scenario = {
      description: "Says which scenario the next browser calls belong to. One that was never driven cannot pass.",
      input: z.object({ id: z.string().describe("Such as S1.") }),
      async run({ id }: { id: string }) {
        scenario = scenarios.includes(id) ? id : null;
        return scenario ? { text: `Go on with ${id}.` } : { text: "There is no such scenario.", refused: true };
      },
    };
  }

  return {
    tools,
    coverage: () => ({ ...browser.coverage(), ...(!usedAPage && { pages: [] }), flows }),
    screenshots: () => browser.evidence().screenshots.slice(screenshotsBefore),
    consoleErrors: () => browser.evidence().consoleErrors.slice(errorsBefore),
    violations: () => browser.evidence().violations.slice(earlier.violations.length),
  };
}
