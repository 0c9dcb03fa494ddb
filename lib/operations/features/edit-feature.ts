import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { loadFeatureGates, lockFeatures } from "@/lib/db/load-gates";
import { SIDES, SPECIFIED } from "@/lib/domain/features/feature";
import { FeatureLines } from "@/lib/domain/features/feature-input";
import { Title } from "@/lib/domain/findings/finding-input";
import { FeatureAddress } from "@/lib/domain/gates/gate-input";
import type { HeistState } from "@/lib/domain/heists/heist-state";
import { requireActive } from "@/lib/domain/heists/lifecycle";
import { maybe } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { askDons } from "../gates/ask-don";
import { featureAt } from "../gates/feature-at";
import { operation } from "../operation";

const EDITABLE = ["title", ...SPECIFIED] as const;

/** Changes a feature that no contract names. What is left out stays as it is. */
export const editFeature = operation({
  within: "project",
  allow: "implement",
  input: FeatureAddress.extend({
    title: maybe(Title),
    side: maybe(z.enum(SIDES)),
    criteria: maybe(FeatureLines),
    declares: maybe(FeatureLines),
  }),
  async run(context, { feature: slug, ...given }) {
    const { tx, now, actor, record } = context;
    const id = await featureAt(context, slug);
    await lockFeatures(tx, [id]);
    const before = await loadFeatureGates(tx, id, now);
    const { heistId } = before;
    if (await tx.featureSigning.count({ where: { featureId: id } }))
      refuse("feature-under-contract", { feature: slug });
    const heist = await tx.heist.findUniqueOrThrow({ where: { id: heistId }, select: { status: true } });
    requireActive(heist as Pick<HeistState, "status">);

    const { title = before.title, side = before.side, criteria = before.criteria, declares = before.declares } = given;
    const after = { title, side, criteria, declares };
    const changed = EDITABLE.filter((field) => !isDeepStrictEqual(before[field], after[field]));
    // With nothing on record at its gates, there is nothing to reopen.
    const reopened = changed.some((field) => field !== "title") && before.records.length > 0;
    const reply = { id, slug, ...after, reopened };
    if (changed.length === 0) return reply;

    await tx.feature.updateMany({ where: { id }, data: after });
    if (reopened) {
      await tx.gateRecord.createMany({
        data: { featureId: id, gate: 1, kind: "revised", by: signatureOf(actor), at: now },
      });
    }
    const changesIn = (facts: typeof after) => Object.fromEntries(changed.map((field) => [field, facts[field]]));
    record({
      kind: "feature.edited",
      heistId,
      subjectId: id,
      data: { slug, from: changesIn(before), to: changesIn(after), reopened },
    });
    await askDons(context, [id]);
    return reply;
  },
});
