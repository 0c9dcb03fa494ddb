import { z } from "zod";
import { MOST_REPLY_CHARACTERS } from "../tools";
import { BROWSER_TOOLS } from "./browser-tools";
import { firstLine } from "./launch";
import { beginVisit, type Scene } from "./visit";

type Reply = { text: string; outcome: "done" | "refused" };

/** The live product as a reviewing agent has it. Every reply is masked. */
export function liveBrowser(scene: Scene) {
  const visit = beginVisit(scene);
  let last: Promise<unknown> = Promise.resolve();

  /** There is one page, so calls take turns. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const next = last.then(work);
    last = next.catch(() => {});
    return next;
  }

  async function answer(name: string, input: unknown): Promise<Reply> {
    const [, tool] = Object.entries(BROWSER_TOOLS).find(([known]) => known === name) ?? [];
    if (!tool) return { text: "There is no such tool.", outcome: "refused" };
    const parsed = tool.input.safeParse(input ?? {});
    if (!parsed.success)
      return { text: `The input was refused.\n${z.prettifyError(parsed.error)}`, outcome: "refused" };
    return tool.run(visit, parsed.data).then(
      (text) => ({ text, outcome: "done" }),
      (error) => ({ text: firstLine(error), outcome: "refused" }),
    );
  }

  return {
    tools: BROWSER_TOOLS,
    evidence: visit.evidence,
    coverage: visit.coverage,
    restore: () => inTurn(visit.restore),
    axe: () => inTurn(visit.scanAll),

    /** `shown` is the path of the product's page that the call ended on, if it did. */
    async run(name: string, input: unknown): Promise<Reply & { shown: string | null }> {
      const { text, outcome, shown } = await inTurn(async () => ({
        ...(await answer(name, input)),
        shown: visit.shown(),
      }));
      const masked = scene.mask(text);
      const cut = masked.length > MOST_REPLY_CHARACTERS ? "\n[Cut: the page is longer than this.]" : "";
      return { text: masked.slice(0, MOST_REPLY_CHARACTERS).toWellFormed() + cut, outcome, shown };
    },
  };
}

export type LiveBrowser = ReturnType<typeof liveBrowser>;
