import { loadFeatureGates } from "@/lib/db/load-gates";
import { loadRunRecords } from "@/lib/db/load-run-records";
import { may } from "@/lib/domain/access";
import { GateAddress } from "@/lib/domain/gates/gate-input";
import { resultOf } from "@/lib/domain/refusal";
import { mayCancel } from "@/lib/domain/runs/errand";
import type { Check, CheckView } from "@/lib/domain/verifier/check";
import { loadErrand } from "../errands/errand-rows";
import { featureAt } from "../gates/feature-at";
import { query } from "../operation";
import { heldInPersonBy } from "../seats/standing";
import { planCheck } from "./plan-check";

function partOf(check: Check): [number, number] | null {
  const parts = check.task === "audit" ? (check.opened?.parts.length ?? 0) : 0;
  return check.task === "audit" && parts > 1 ? [check.before.length + 1, parts] : null;
}

/** Whether the verifier can be sent to a gate, and how its newest run there stands. */
export const readCheck = query({
  within: "project",
  allow: "read",
  input: GateAddress,
  async run(reading, { gate, ...input }): Promise<CheckView> {
    const { tx, now, actor } = reading;
    const featureId = await featureAt(reading, input.feature);
    const feature = await loadFeatureGates(tx, featureId, now);
    const plan = await resultOf(() => planCheck(reading, feature, gate));
    const where = { featureId, role: "verifier", subject: { path: ["gates"], array_contains: [gate] } };
    const [record] = await loadRunRecords(tx, where, 1);
    const errand = record && (await loadErrand<Check>(tx, record.id));
    const held =
      errand &&
      !actor.token &&
      (await tx.agentRun.count({ where: { id: errand.id, ...heldInPersonBy(actor.person.id) } }));
    const about = ({ task, gates }: Check) => ({ task, gates });
    return {
      offer: plan.ok && may(actor, "file") ? about(plan.value) : null,
      obstacle: plan.ok ? null : plan.refusal,
      run: errand ? { ...record, about: about(errand.subject), part: partOf(errand.subject) } : null,
      mayCancel: Boolean(errand && may(actor, "file") && mayCancel(errand.sentBy, actor)),
      yours: Boolean(held),
    };
  },
});
