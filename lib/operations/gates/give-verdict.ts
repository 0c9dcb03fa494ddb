import { db } from "@/lib/db/client";
import { VerdictInput } from "@/lib/domain/gates/gate-input";
import { GATE_MOVES } from "@/lib/domain/gates/moves";
import { refuse } from "@/lib/domain/refusal";
import { snapshotKey } from "@/lib/domain/repositories/snapshot";
import { operation } from "../operation";
import { checkIfWanted } from "../verifier/start-check";
import { featureAt } from "./feature-at";
import { recordVerdict } from "./record-verdict";
import { snapshotAt } from "./snapshot-at";

export const giveVerdict = operation({
  within: "project",
  allow: GATE_MOVES.judge,
  input: VerdictInput,
  prepare: async ({ feature, gate, through }, { project }) =>
    snapshotAt(await featureAt({ tx: db(), project }, feature), through ?? gate),
  async run(context, { feature, submissionId, submissionIds, snapshot: read, ...verdict }, snapshot) {
    if (read && snapshot && read !== snapshotKey(snapshot)) refuse("stale-snapshot", { field: "snapshot" });
    const featureId = await featureAt(context, feature);
    const seen = submissionId ? [submissionId, ...(submissionIds ?? [])] : submissionIds;
    const recorded = await recordVerdict(context, { ...verdict, featureId, snapshot, submissionIds: seen });
    await checkIfWanted(context, featureId);
    return recorded;
  },
});
