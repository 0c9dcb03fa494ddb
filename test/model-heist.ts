import { onTestFinished, vi } from "vitest";
import { workRun } from "@/lib/agents/work-run";
import { unwrap } from "@/lib/domain/refusal";
import type { Provider } from "@/lib/models/model-choice";
import { readRun } from "@/lib/operations/runs/read-run";
import { startHeist } from "./grilling";
import { grillingScript } from "./model-server/grilling-script";
import { type Script, startModelServer } from "./model-server/model-server";

/** `startHeist`, with a model in every seat that is chosen as a user would choose it and reached over HTTP. */
export async function startModelHeist(provider: Provider, reply: Script = grillingScript()) {
  const model = await startModelServer({ reply });
  onTestFinished(model.close);
  const variables = model.env(provider);
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => {
    for (const name of Object.keys(variables)) vi.stubEnv(name, undefined);
  });

  const g = await startHeist();
  const record = async (runId: string) => unwrap(await readRun(g.viewer, { runId }));

  /** Works the run that waits, and gives its record. */
  async function run(options = {}) {
    const { id } = await g.liveRun();
    await workRun(id, { wait: async (seconds) => g.waits.push(seconds), ...options });
    return record(id);
  }

  /** Answers with first options and works each run, until this role's run waits or nothing is left. */
  async function playUntil(role?: string, given = {}) {
    for (;;) {
      const live = await g.liveRun();
      if (live ? live.role === role : !(await g.question())) return;
      await (live ? run() : g.reply(given));
    }
  }

  return { ...g, model, record, run, playUntil, turn: async () => (await g.conversation()).turn };
}
