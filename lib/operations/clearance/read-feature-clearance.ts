import { loadFeatureGates } from "@/lib/db/load-gates";
import { asksAll, gateBlockers, lastGateOf, statusBlockers } from "@/lib/domain/gates/clearance";
import { FeatureAddress } from "@/lib/domain/gates/gate-input";
import { importersOf } from "@/lib/domain/gates/standing";
import { andThen } from "../and-then";
import { featureAt } from "../gates/feature-at";
import { query } from "../operation";
import { blockingFindings } from "./blocking-findings";
import { afterFetch, answer, askedBy, fetchedCode, Question } from "./clearance-question";
import { codeBlockers, requireHead } from "./compare-code";

/** Whether a feature may ship at a commit, and if not, why. It fetches first, and refuses where it cannot tell. */
export const readFeatureClearance = andThen(
  query({
    within: "project",
    allow: "read",
    input: FeatureAddress.extend(Question.shape),
    async run(reading, input) {
      const { id } = await loadFeatureGates(reading.tx, await featureAt(reading, input.feature), reading.now);
      return { ...askedBy(reading, input), id };
    },
  }),
  async ({ id, ...asked }) => {
    const code = await fetchedCode(id, asked.commit);
    const returned = { returnFeatureId: id, returnGate: { lte: lastGateOf(asked) } };
    // A path rule sends what this branch broke to another feature, and that must still stop this one.
    const among = asked.findings || asksAll(asked) ? { OR: [returned, { foundInId: id }] } : returned;
    const [feature, found] = await afterFetch(asked, async (reading) => {
      return [await loadFeatureGates(reading.tx, id, reading.now), await blockingFindings(reading, among)] as const;
    });
    const blockers = [...statusBlockers(feature.heistStatus, asked), ...gateBlockers(feature, asked)];
    if (blockers.length === 0) blockers.push(...(await codeBlockers(feature, code, asked)));
    if (asked.findings && found.count === 0) await requireHead(id, code);
    return { feature: feature.slug, importedBy: importersOf([feature]), ...answer(asked, code, found, blockers) };
  },
);
