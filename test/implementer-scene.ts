import { onTestFinished, vi } from "vitest";
import { workRun } from "@/lib/agents/work-run";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import type { Provider } from "@/lib/models/model-choice";
import { featureSnapshot } from "@/lib/operations/audit/feature-snapshot";
import { listChanges } from "@/lib/operations/implementer/read-changes";
import { implementFix, implementGate } from "@/lib/operations/implementer/send-implementer";
import { openReader } from "@/lib/workspace/reader";
import { attach } from "./attach";
import { makeGateScene } from "./gate-scene";
import type { Files } from "./git-repository";
import { type Calls, digesting, implementing } from "./model-server/implementer-script";
import { type Script, startModelServer } from "./model-server/model-server";
import { ORDER_DECLARATION, SHOP } from "./shop";

/** A gate scene with a model in every seat. Its feature `#orders` is on the branch `orders` of `shop`, at gate 3. */
export async function makeImplementerScene(files: Files = SHOP, provider: Provider = "anthropic") {
  let script: Script = implementing([]);
  const model = await startModelServer({ reply: (request) => script(request) });
  onTestFinished(model.close);
  for (const [name, value] of Object.entries(model.env(provider))) {
    vi.stubEnv(name, value);
    onTestFinished(() => void vi.stubEnv(name, undefined));
  }

  const scene = await makeGateScene();
  const shop = await attach(scene, "shop", files);
  shop.git("switch", "--quiet", "--create", "orders");
  const { id: featureId } = await scene.add("orders", {
    side: "backend",
    branch: "orders",
    declares: [ORDER_DECLARATION],
  });
  await scene.passThrough(2, "orders");
  const at = { project: scene.project, feature: "orders" };

  async function work(runId: string, reply: Script = digesting) {
    script = reply;
    await workRun(runId, { wait: async () => {} });
    return db().agentRun.findUniqueOrThrow({ where: { id: runId } });
  }
  const changes = async () => unwrap(await listChanges(scene.viewer, at)).changes;
  const snapshot = async () => (await featureSnapshot(featureId)) ?? [];

  /** The engineer sends the implementer to a gate or a finding, where it does this. Gives the change. */
  async function implement(task: number | string, doing: Calls | Script) {
    const { runId } = unwrap(
      await (typeof task === "number"
        ? implementGate(scene.engineer, { ...at, gate: task })
        : implementFix(scene.engineer, { findingId: task })),
    );
    await work(runId, Array.isArray(doing) ? implementing(doing) : doing);
    return (await changes())[0];
  }

  /** A file as a checker would be given it now. */
  async function judged(path: string) {
    const read = await openReader(await snapshot()).read(`shop/${path}`);
    return "text" in read ? read.text : null;
  }

  return { ...scene, model, shop, at, featureId, work, changes, snapshot, implement, judged };
}
