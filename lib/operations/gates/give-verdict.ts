import { VerdictInput } from "@/lib/domain/gates/gate-input";
import { GATE_MOVES } from "@/lib/domain/gates/moves";
import { operation } from "../operation";
import { featureAt } from "./feature-at";
import { recordVerdict } from "./record-verdict";

export const giveVerdict = operation({
  within: "project",
  allow: GATE_MOVES.judge,
  input: VerdictInput,
  async run(context, { feature, submissionId, submissionIds, ...verdict }) {
    const featureId = await featureAt(context, feature);
    const seen = submissionId ? [submissionId, ...(submissionIds ?? [])] : submissionIds;
    return recordVerdict(context, { ...verdict, featureId, submissionIds: seen });
  },
});
