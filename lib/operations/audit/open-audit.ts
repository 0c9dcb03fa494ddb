import { z } from "zod";
import { asJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import { loadFeatureGates, lockFeatures } from "@/lib/db/load-gates";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import type { Scope } from "@/lib/domain/audit/scope";
import { STANDING } from "@/lib/domain/findings/finding";
import { checkGateMove } from "@/lib/domain/gates/moves";
import { orElse } from "@/lib/domain/input";
import { sha256 } from "@/lib/domain/sha256";
import { signatureOf } from "@/lib/domain/signature";
import { auditScope } from "@/lib/workspace/audit-scope";
import { featureAt } from "../gates/feature-at";
import { type Acting, operation } from "../operation";
import { skillInForce } from "../skills/skill";
import { featureSnapshot } from "./feature-snapshot";
import { causeOf, FeatureAddress, stored } from "./stored-audit";

/** The last complete audit, if it judged the same declarations in the same way. */
async function auditToFollow(featureId: string, declares: string[], attested: boolean) {
  const where = { featureId, verdict: { in: ["passed", "findings"] } };
  const row = await db().audit.findFirst({ where, orderBy: { number: "desc" } });
  const last = row && stored(row);
  const alike = last?.scope.declares.join("\n") === declares.join("\n") && (last.snapshot === null) === attested;
  return alike ? last : null;
}

/** The slow half of opening an audit: it fetches, and works out the scope. */
export async function prepareAudit(
  featureId: string,
  whole: boolean,
  { actor, project }: Pick<Acting, "actor" | "project">,
) {
  const now = new Date();
  const feature = await loadFeatureGates(db(), featureId, now);
  checkGateMove("judge", feature, AUDIT_GATE, { actor, project, now }, "audit");
  const { declares } = feature;

  const snapshot = await featureSnapshot(featureId);
  const last = whole ? null : await auditToFollow(featureId, declares, snapshot === null);
  const earlier = last?.snapshot ? { snapshot: last.snapshot, scope: last.scope } : null;
  const scope: Scope = snapshot
    ? await auditScope(snapshot, declares, earlier)
    : { files: [], limits: [], declares, whole: [] };
  const skill = last?.skill ?? (await skillInForce(db(), project.id, "security-audit")).texts;
  // Read before the fetch, so that a fix which is claimed meanwhile outdates this audit.
  return { featureId, causeId: causeOf(feature), follows: last?.number ?? null, skill, scope, snapshot };
}

export async function insertAudit(context: Acting, { snapshot, ...fixed }: Awaited<ReturnType<typeof prepareAudit>>) {
  const { tx, now, actor, record } = context;
  const { featureId, follows, skill, scope } = fixed;
  await lockFeatures(tx, [featureId]);
  const feature = await loadFeatureGates(tx, featureId, now);
  checkGateMove("judge", feature, AUDIT_GATE, context, "audit");

  const audits = await tx.audit.findMany({ where: { featureId }, select: { findingIds: true } });
  const earlier = await tx.finding.findMany({
    where: {
      id: { in: audits.flatMap(({ findingIds }) => findingIds) },
      returnFeatureId: featureId,
      returnGate: AUDIT_GATE,
      status: { in: [...STANDING] },
    },
    select: { id: true },
  });
  const number = audits.length + 1;
  const { id } = await tx.audit.create({
    data: {
      ...fixed,
      number,
      snapshot: asJson(snapshot),
      earlierIds: earlier.map((finding) => finding.id),
      findingIds: [],
      openedBy: signatureOf(actor),
      openedAt: now,
    },
    select: { id: true },
  });
  const commits = snapshot?.map(({ name, base, commit }) => ({ name, base, commit })) ?? null;
  const data = {
    feature: feature.slug,
    number,
    follows,
    commits,
    files: scope.files.length,
    skill: sha256(skill.en),
  };
  record({ kind: "audit.opened", heistId: feature.keeperId, subjectId: id, data });
  return { number, follows, attested: snapshot === null };
}

/** Fixes the snapshot, the scope and the skill. After a complete audit it is a re-audit, unless `whole` is asked for. */
export const openAudit = operation({
  within: "project",
  allow: "check",
  input: FeatureAddress.extend({ whole: orElse(z.boolean(), false) }),
  prepare: async ({ feature, whole }, who) => prepareAudit(await featureAt({ tx: db(), ...who }, feature), whole, who),
  run: (context, _, prepared) => insertAudit(context, prepared),
});
