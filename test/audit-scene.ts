import { unwrap } from "@/lib/domain/refusal";
import { openAudit } from "@/lib/operations/audit/open-audit";
import { readAudit } from "@/lib/operations/audit/read-audit";
import { readAuditFile } from "@/lib/operations/audit/read-audit-file";
import { recordAudit } from "@/lib/operations/audit/record-audit";
import { addFeature } from "@/lib/operations/features/add-feature";
import { giveVerdict } from "@/lib/operations/gates/give-verdict";
import { readFeature } from "@/lib/operations/gates/read-feature";
import { submitGates } from "@/lib/operations/gates/submit-gates";
import { attach } from "./attach";
import { makeBoardScene } from "./board-scene";
import { ORDER_DECLARATION, ORDER_ENDPOINT, SHOP } from "./shop";

export const LEAK = { title: "Anyone can read any order", severity: "high", evidence: "No owner is checked." };
export const leaking = (more = {}) => ({
  "object-authorisation": { result: "findings", findings: [{ ...LEAK, ...more }] },
});

/** A feature that is submitted at gate 8. */
export async function startAudit({ repository = true, declares = [ORDER_DECLARATION] } = {}) {
  const scene = await makeBoardScene();
  const { project, heist, owner, engineer, auditor, viewer } = scene;
  const at = { project, feature: "orders" };
  const shop = repository && (await attach(scene, "shop", SHOP));
  if (shop) {
    shop.git("switch", "-c", "orders");
    shop.commit(ORDER_ENDPOINT);
  }
  unwrap(await addFeature(engineer, { project, heist, slug: "orders", title: "Orders", declares, branch: "orders" }));
  const met = { ...at, met: true, evidence: "Seen." };
  unwrap(await giveVerdict(owner, { ...met, gate: 1, through: 2 }));
  unwrap(await submitGates(engineer, { ...at, gate: 3, through: 8, note: "Done." }));
  unwrap(await giveVerdict(auditor, { ...met, gate: 3, through: 7 }));

  async function open(options = {}) {
    const address = { ...at, audit: unwrap(await openAudit(auditor, { ...at, ...options })).number };
    const view = unwrap(await readAudit(viewer, address));
    /** Every check passes, except as given. Null leaves one out. */
    function record(results = {}, more = {}, by = auditor) {
      const checks = view.required.filter((id) => results[id] !== null);
      const all = checks.map((id) => ({ id, result: "pass", evidence: "Read it.", ...results[id] }));
      return recordAudit(by, { ...address, checks: all, ...more });
    }
    const reasons = view.files.map(({ path, reasons }) => [path, reasons.map(({ kind }) => kind).join(" ")]);
    const file = async (path) => unwrap(await readAuditFile(viewer, { ...address, path }));
    return { ...view, address, record, file, scope: Object.fromEntries(reasons) };
  }
  const gate = async (number = 8) => unwrap(await readFeature(viewer, at)).gates[number - 1].state;
  return { ...scene, at, shop, open, gate };
}
