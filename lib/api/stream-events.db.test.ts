import { expect, onTestFinished, test, vi } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { readLedgerHead } from "@/lib/operations/ledger/read-ledger-head";
import { updateProject } from "@/lib/operations/projects/update-project";
import { makeScene } from "@/test/scene";
import { streamEvents } from "./stream-events";

async function follow(caller, project) {
  const reader = (await streamEvents(caller, project, null)).body.getReader();
  onTestFinished(() => reader.cancel());
  /** Gives how many pieces it took to hear this number. */
  return async (sequence) => {
    let pieces = 1;
    while (!`${(await reader.read()).value}`.includes(`id: ${sequence}\n`)) pieces++;
    return pieces;
  };
}

test("events do not pile up for a reader who has stopped, and they get the newest on catching up", async () => {
  const { project, owner } = await makeScene();
  // No keep-alive may help.
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const [stopped, eager] = [await follow(owner, project), await follow(owner, project)];
  async function write(name) {
    unwrap(await updateProject(owner, { project, name }));
    const { sequence } = unwrap(await readLedgerHead(owner, { project }));
    await eager(sequence);
    return sequence;
  }

  let last = 0;
  for (let count = 0; count < 60; count++) last = await write(`Name ${count}`);
  expect(await stopped(last)).toBeLessThan(40);
});
