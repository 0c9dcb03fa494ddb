import { expect, onTestFinished } from "vitest";
import { modelSeat } from "@/lib/agents/model-seat";
import { workRun } from "@/lib/agents/work-run";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { addModel } from "@/lib/operations/models/manage-models";
import { readRun } from "@/lib/operations/runs/read-run";
import { setSeats } from "@/lib/operations/seats/set-seats";
import { startCheck } from "@/lib/operations/verifier/start-check";
import { attach } from "./attach";
import { fingerprint } from "./fingerprint";
import { makeGateScene } from "./gate-scene";
import { type Script, startModelServer } from "./model-server/model-server";
import { ORDER_TEST, passingScript } from "./model-server/verifier-script";
import { ORDER_DECLARATION, ORDER_ENDPOINT, SHOP } from "./shop";

/** The shop's orders feature, submitted from gate 3 to 8, with a scripted model in the verifier's seat. */
export async function makeVerifierScene(files = {}) {
  const scene = await makeGateScene();
  const { project, admin, owner, engineer, viewer } = scene;
  const at = { project, feature: "orders" };
  const shop = await attach(scene, "shop", SHOP);
  shop.git("switch", "-c", "orders");
  shop.commit({ ...ORDER_ENDPOINT, ...ORDER_TEST, ...files });
  const facts = { side: "backend", declares: [ORDER_DECLARATION], criteria: ["An order is found by its id"] };
  await scene.add("orders", { ...facts, branch: "orders" });
  unwrap(await scene.judge(1, { ...at, through: 2 }, owner));
  unwrap(await scene.submit(3, { ...at, through: 8, note: "All done." }));

  let script: Script = passingScript;
  const model = await startModelServer({ reply: (request) => script(request) });
  onTestFinished(model.close);
  const choice = model.choice("openai-compatible");
  const { id: modelId } = unwrap(await addModel(admin, choice));
  const seat = async (verifier) => unwrap(await setSeats(owner, { project, seats: { verifier } }));
  await seat({ kind: "model", id: modelId });

  const live = () =>
    db().agentRun.findFirst({ where: { heistId: scene.heistId, status: { in: ["queued", "running"] } } });
  const record = async (runId: string) => unwrap(await readRun(viewer, { runId }));

  /** Works every run that waits or follows, and gives the last one's record. No run may touch the repository. */
  async function work(reply: Script = passingScript, timeouts?: object) {
    script = reply;
    const before = fingerprint(shop.path);
    const chosen = timeouts && { name: { seat: "model", model: "m" } as const, seat: modelSeat(choice, { timeouts }) };
    let runId = "";
    for (let run = await live(); run && run.id !== runId; run = await live()) {
      runId = run.id;
      await workRun(runId, { chosen, wait: async () => {} });
    }
    expect(fingerprint(shop.path)).toEqual(before);
    return record(runId);
  }

  const start = (gate: number, more = {}, by = engineer) => startCheck(by, { ...at, gate, ...more });
  return {
    ...{ ...scene, at, shop, model, seat, live, record, work, start },
    async check(gate: number, reply?: Script, more = {}) {
      unwrap(await start(gate, more));
      return work(reply);
    },
    /** Gates 1 to 9. */
    states: async () => (await scene.states("orders")).slice(0, 9),
    findings: () => db().finding.findMany({ where: { projectId: scene.projectId }, orderBy: { number: "asc" } }),
  };
}
