import { z } from "zod";
import { db } from "@/lib/db/client";
import { lockFinding } from "@/lib/db/load-findings";
import { loadFeatureGates, lockFeatures } from "@/lib/db/load-gates";
import { changeBranch, changeFileName } from "@/lib/domain/implementer/change-view";
import { maybe, orElse, Slug } from "@/lib/domain/input";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { bundle, mailbox, standAlone } from "@/lib/workspace/offer";
import { stackPatches } from "@/lib/workspace/patches";
import { andThen } from "../and-then";
import { featureSnapshot } from "../audit/feature-snapshot";
import { askDons } from "../gates/ask-don";
import { operation, query } from "../operation";
import { ChangeAddress, findChange } from "./read-changes";
import { loadPatches, outstanding } from "./stored-patches";

type Wanted = { featureId: string; runId: string; number: number; repository: string };

/** The change, with the earlier ones that the code still lacks, on top of the user's code as it is now. */
async function stacked({ featureId, runId, number, repository }: Wanted, onto: "tip" | "own") {
  const pinned = (await featureSnapshot(featureId))?.find(({ name }) => name === repository) ?? refuse("not-found");
  const from = pinned.under?.[onto] ?? pinned.commit;
  const all = await loadPatches({ repositoryId: pinned.id, OR: [outstanding(featureId), { runId }] });
  const patches = all.filter((patch) => patch.number <= number);
  const { commit: to, fits } = await stackPatches(from, patches);
  const fit = fits.get(patches.at(-1) ?? refuse("not-found"));
  if (fit !== "waiting") refuse(fit === "taken" ? "change-taken" : "change-clashes", { branch: pinned.branch });
  return { from, to };
}

/** A patch is always to be had: if it fits no longer or the repository is down, it is the one that was written. */
export const downloadChange = andThen(
  query({
    within: "project",
    allow: "file",
    input: ChangeAddress.extend({ form: orElse(z.enum(["patch", "bundle"]), "patch"), repository: maybe(Slug) }),
    async run(context, input) {
      const { featureId, change } = await findChange(context, input);
      const [first = refuse("change-empty"), second] = change.patches;
      const repository = input.repository ?? (second ? refuse("required", { field: "repository" }) : first.repository);
      return { ...input, featureId, repository, runId: change.runId, number: change.number };
    },
  }),
  async (wanted) => {
    const { feature, number, repository, runId, form } = wanted;
    const [patch = refuse("not-found")] = await loadPatches({ runId, repository: { name: repository } });
    const fileName = changeFileName(feature, number, repository, form);
    // A branch is built on what is committed, so that it carries none of the user's uncommitted files.
    if (form === "bundle") {
      return {
        fileName,
        bytes: await bundle(patch.repositoryId, changeBranch(feature, number), await stacked(wanted, "tip")),
      };
    }
    const fresh = await resultOf(() => stacked(wanted, "own"));
    return { fileName, bytes: await mailbox(patch.repositoryId, fresh.ok ? fresh.value : await standAlone(patch)) };
  },
);

/** Fetches the feature's branch, to see whether it has taken the change. */
export const refreshChange = operation({
  within: "project",
  allow: "file",
  input: ChangeAddress,
  prepare: async (address, { project }) =>
    featureSnapshot((await findChange({ tx: db(), project }, address)).featureId),
  run: async (context, address) => (await findChange(context, address)).change,
});

/** Takes a change out of the feature's snapshots. A verdict that may rest on it must be held by a finding first. */
export const discardChange = operation({
  within: "project",
  allow: "implement",
  input: ChangeAddress,
  async run(context, address) {
    const { tx, now, actor, project, record } = context;
    await lockFeatures(tx, [(await findChange(context, address)).featureId]);
    const { featureId, change } = await findChange(context, address);
    const { runId, number, gate, state } = change;
    if (state !== "waiting" && state !== "overtaken") refuse("change-not-waiting");
    const { findingId } = await tx.implementation.findUniqueOrThrow({ where: { runId } });
    const finding = findingId ? await lockFinding(tx, project.id, findingId) : null;
    const { gates, keeperId: heistId } = await loadFeatureGates(tx, featureId, now);
    const isJudged = gates[gate - 1]?.state === "passed" || finding?.status === "resolved";
    if (state === "waiting" && isJudged) refuse("change-judged", { gate });

    await tx.implementation.update({ where: { runId }, data: { discardedAt: now, discardedBy: signatureOf(actor) } });
    const claim =
      finding && (await tx.fixClaim.findFirst({ where: { findingId: finding.id }, orderBy: { at: "desc" } }));
    if (finding?.status === "fix-claimed" && (claim?.by as { id: string } | undefined)?.id === runId) {
      await tx.finding.updateMany({ where: { id: finding.id }, data: { status: "open" } });
      const data = { reason: null, selfChecked: false, discarded: number };
      record({ kind: "finding.reopened", heistId: finding.heistId, subjectId: finding.id, data });
    }
    record({ kind: "implementer.discarded", heistId, subjectId: runId, data: { feature: address.feature, number } });
    await askDons(context, [featureId]);
    return { number, state: "discarded" };
  },
});
