import { z } from "zod";
import { loadFeatureGates, lockFeatures } from "@/lib/db/load-gates";
import { GateSpan } from "@/lib/domain/gates/gate-input";
import { checkGateMove, GATE_MOVES, gatesOfSpan } from "@/lib/domain/gates/moves";
import { orElse, Prose } from "@/lib/domain/input";
import { operation } from "../operation";
import { addRecord } from "./add-record";
import { askDons } from "./ask-don";
import { featureAt } from "./feature-at";

/** Marks gates as not applicable, or with `applies` takes such a mark back. */
export const markGates = operation({
  within: "project",
  allow: GATE_MOVES.skip,
  input: GateSpan.extend({ reason: Prose, applies: orElse(z.boolean(), false) }),
  async run(context, { applies, reason, ...input }) {
    const featureId = await featureAt(context, input.feature);
    await lockFeatures(context.tx, [featureId]);
    const feature = await loadFeatureGates(context.tx, featureId, context.now);
    const kind = applies ? "applicable" : "not-applicable";
    const marks = [];
    for (const gate of gatesOfSpan(feature, input.gate, input.through)) {
      const checked = checkGateMove(applies ? "unskip" : "skip", feature, gate, context);
      marks.push({ id: await addRecord(context, feature, { gate, kind, text: reason, ...checked }), gate });
    }
    await askDons(context, [featureId]);
    return { marks };
  },
});
