import { randomUUID } from "node:crypto";
import { onTestFinished, vi } from "vitest";
import { workAcceptance } from "@/lib/agents/acceptance/work-acceptance";
import { db } from "@/lib/db/client";
import { CONFIRMED_BY } from "@/lib/domain/gates/moves";
import { currentGate } from "@/lib/domain/gates/standing";
import { unwrap } from "@/lib/domain/refusal";
import { closeHeist } from "@/lib/operations/acceptance/close-heist";
import { handInStep } from "@/lib/operations/acceptance/hand-in-step";
import { viewAcceptance } from "@/lib/operations/acceptance/list-acceptances";
import { readAcceptance } from "@/lib/operations/acceptance/read-acceptance";
import { startAcceptance, startSweep } from "@/lib/operations/acceptance/start-acceptance";
import type { Caller } from "@/lib/operations/authorize";
import { claimFix } from "@/lib/operations/findings/claim-fix";
import { judgeFinding } from "@/lib/operations/findings/judge-finding";
import { makeGateScene } from "./gate-scene";
import { type Script, startModelServer } from "./model-server/model-server";
import { passing } from "./model-server/reviewer-script";

/** Puts a scripted model in every seat, until the test ends. */
export async function seatModel(reply: Script) {
  const model = await startModelServer({ reply });
  const variables = Object.entries(model.env("anthropic"));
  for (const [name, value] of variables) vi.stubEnv(name, value);
  onTestFinished(() => {
    for (const [name] of variables) vi.stubEnv(name, undefined);
    return model.close();
  });
  return model;
}

/** A gate scene with the empty heist `release`. `engineer` writes, and `auditor` attests. */
export async function makeAcceptanceScene(options?: Parameters<typeof makeGateScene>[0]) {
  const scene = await makeGateScene(options);
  const { project, projectId, owner, engineer, auditor, viewer } = scene;
  const address = { project, heist: "release" };
  await scene.adopt("release");

  const read = async (acceptanceId: string) => unwrap(await readAcceptance(viewer, { acceptanceId }));

  /** Does what a worker would, and gives the run as it then stands. */
  async function work(acceptanceId: string, jobId: string = randomUUID()) {
    await workAcceptance(acceptanceId, jobId);
    return read(acceptanceId);
  }

  /** Hands in the awaited step: every item passes, except as given. */
  async function handIn(acceptanceId: string, except = {}, by: Caller = auditor, more = {}) {
    const { awaited } = await read(acceptanceId);
    if (!awaited) throw new Error("The run waits for no step.");
    return handInStep(by, { acceptanceId, step: awaited.step, ...passing(awaited, except), ...more });
  }

  /** Takes a run to its end, attesting whatever it waits for. */
  async function finish(acceptanceId: string, except = {}, by: Caller = auditor) {
    let run = await work(acceptanceId);
    for (; run.awaited; run = await work(acceptanceId)) unwrap(await handIn(acceptanceId, except, by));
    return run;
  }

  /** Clears a feature's gates up to 17 in as few verdicts as the rules allow, since each one fetches. */
  async function clear(feature: string) {
    for (;;) {
      const { number: gate = 18, state } = currentGate(await scene.gates(feature)) ?? {};
      if (gate === 18) return;
      if (state === "open" && !CONFIRMED_BY[gate]) unwrap(await scene.submit(gate, { feature, through: 17 }));
      const through = [2, 7, 8, 9, 10, 11, 17].find((last) => last >= gate);
      const by = CONFIRMED_BY[gate] === "owner" ? owner : scene.colleague;
      unwrap(await (gate === 8 ? scene.judgeByRun : scene.judge)(gate, { feature, through }, by));
    }
  }

  const start = async (feature: string, wish = {}) =>
    unwrap(await startAcceptance(engineer, { project, feature, ...wish })).id;

  return {
    ...{ ...scene, address, read, work, handIn, finish, start },
    /** Adds a feature, and clears its gates up to 17. */
    async build(slug: string, facts = {}) {
      await scene.add(slug, { heist: "release", criteria: [`${slug} can be used`], ...facts });
      await clear(slug);
    },
    accept: async (feature: string, wish = {}) => finish(await start(feature, wish)),
    sweep: async (modes = {}) => unwrap(await startSweep(engineer, { ...address, modes })).id,
    closing: async () => unwrap(await viewAcceptance(viewer, address)),
    close: (by: Caller = owner) => closeHeist(by, address),
    /** Claims and resolves a finding by its key, and earns the feature's gates up to 17 again. */
    async mend({ key, returnTo }: { key: string; returnTo: { feature: string } }) {
      const where = { projectId, number: Number(key.slice(2)) };
      const { id: findingId } = await db().finding.findFirstOrThrow({ where });
      unwrap(await claimFix(engineer, { findingId }));
      unwrap(await judgeFinding(auditor, { findingId, status: "resolved", reason: "It is gone." }));
      await clear(returnTo.feature);
    },
  };
}

/** The five steps' states, as one line. */
export const statesOf = ({ steps }: { steps: { status: string }[] }) => steps.map(({ status }) => status).join(" ");
