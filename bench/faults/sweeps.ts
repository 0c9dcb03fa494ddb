import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { RunConfigInput } from "@/lib/domain/commands/config";
import { unwrap } from "@/lib/domain/refusal";
import { setRunConfig } from "@/lib/operations/commands/run-config";
import { allowPlace } from "@/lib/operations/repositories/allowed-places";
import { attachRepository } from "@/lib/operations/repositories/attach-repository";
import { makeGateScene } from "@/test/gate-scene";
import { gitRepository } from "@/test/git-repository";
import { passing } from "@/test/model-server/reviewer-script";
import { heistPath } from "../crowd/dons";
import type { Visitor } from "../harness/visitor";
import { client, PAUSE_MS, type Workplace } from "./client";

const HEIST = "launch";
const MODES = { scenarios: "attested", review: "attested", ux: "attested" };
const SLOW_TEST = `import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
test("takes a moment", () => setTimeout(500));
`;
const CONFIG = RunConfigInput.parse({
  allowUnsandboxed: true,
  suites: [{ repository: "tool", test: "node --test-reporter=junit test/slow.mjs > junit.xml", junit: "junit.xml" }],
  environment: { endToEnd: { command: "sleep 0.5" } },
});

type Run = { id: string; verdict: string | null; awaited: (Parameters<typeof passing>[0] & { step: string }) | null };

/** A project with a built feature and a real repository, whose sweeps run its test and its end-to-end command. */
export async function makeSweptProject(folder: string) {
  const scene = await makeGateScene();
  await scene.passThrough(17);
  const { project, admin, owner } = scene;
  const { path } = gitRepository(join(folder, project, "tool"), { "test/slow.mjs": SLOW_TEST });
  unwrap(await allowPlace(admin, { location: path }));
  unwrap(await attachRepository(owner, { project, location: path }));
  unwrap(await setRunConfig(admin, { project, ...CONFIG }));
  return scene;
}

/** One sweep after another, each to its verdict. */
export async function sweep(place: Workplace, auditor: Visitor, project: string): Promise<void> {
  const call = client(place, auditor);
  const { journal } = place;
  const heist = heistPath({ project, heist: HEIST });

  async function handIn(runId: string, awaited: NonNullable<Run["awaited"]>) {
    const path = `/acceptance-runs/${runId}/steps/${awaited.step}`;
    if (await call(path, passing(awaited), "step-not-due", "acceptance-ended"))
      journal.steps.push({ runId, name: awaited.step });
  }

  // A request whose reply was lost may have begun it.
  const hasBegun = async (number: number) => {
    for (;;) {
      const list = await call<{ runs: { number: number }[] }>(`${heist}/acceptance`);
      if (list) return list.runs.some((run) => run.number === number);
    }
  };

  for (let number = 1; place.goesOn; number++) {
    const read = () => call<Run>(`${heist}/acceptance/${number}`);
    while (!(await hasBegun(number))) {
      const started = await call<{ id: string }>(`${heist}/sweeps`, { modes: MODES }, "acceptance-open");
      if (started) journal.sweeps.push(started.id);
    }
    let run = await read();
    for (; !run?.verdict; run = await read()) {
      if (run?.awaited) await handIn(run.id, run.awaited);
      await sleep(2 * PAUSE_MS);
    }
    journal.verdicts.push({ id: run.id, verdict: run.verdict });
  }
}
