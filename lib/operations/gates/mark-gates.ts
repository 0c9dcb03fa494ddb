import { z } from "zod";
import { db } from "@/lib/db/client";
import { loadFeatureGates, lockFeatures } from "@/lib/db/load-gates";
import { Evidence } from "@/lib/domain/findings/finding-input";
import { GateSpan } from "@/lib/domain/gates/gate-input";
import { checkGateMove, GATE_MOVES, gatesOfSpan, standingAt } from "@/lib/domain/gates/moves";
import { guardsCode, isCleared } from "@/lib/domain/gates/standing";
import { orElse } from "@/lib/domain/input";
import { featureSnapshot } from "../audit/feature-snapshot";
import { operation } from "../operation";
import { addRecord } from "./add-record";
import { askDons } from "./ask-don";
import { featureAt } from "./feature-at";

/** Marks gates as not applicable, or with `applies` takes such a mark back. */
export const markGates = operation({
  within: "project",
  allow: GATE_MOVES.skip,
  input: GateSpan.extend({ reason: Evidence, applies: orElse(z.boolean(), false) }),
  /** Fetches what decides about gates 8 and 9, and gives those that were still to be cleared. */
  async prepare({ applies, gate, through = gate, ...input }, { project }) {
    const feature = await loadFeatureGates(db(), await featureAt({ tx: db(), project }, input.feature), new Date());
    const guards = feature.gates.slice(gate - 1, through).filter(({ number }) => guardsCode(number));
    if (applies || guards.length === 0 || !feature.hasListedPaths || feature.declares.length > 0) return [];
    await featureSnapshot(feature.id);
    return guards.filter((guard) => !isCleared(guard)).map(({ number }) => number);
  },
  async run(context, { applies, reason, ...input }, fetchedFor) {
    const featureId = await featureAt(context, input.feature);
    await lockFeatures(context.tx, [featureId]);
    const feature = await loadFeatureGates(context.tx, featureId, context.now);
    const kind = applies ? "applicable" : "not-applicable";
    const marks = [];
    for (const gate of gatesOfSpan(feature, input.gate, input.through)) {
      // With what was just fetched, the feature's side has marked it already.
      if (fetchedFor.includes(gate) && standingAt(feature, gate).state === "not-applicable") continue;
      const checked = checkGateMove(applies ? "unskip" : "skip", feature, gate, context);
      marks.push({ id: await addRecord(context, feature, { gate, kind, text: reason, ...checked }), gate });
    }
    await askDons(context, [featureId]);
    return { marks };
  },
});
