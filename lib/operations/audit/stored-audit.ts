import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import type { Audit } from "@/lib/db/generated/client";
import type { LoadedFeature } from "@/lib/db/load-gates";
import type { AuditSummary } from "@/lib/domain/audit/audit-view";
import type { FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { AUDIT_GATE, type AuditOutput, type AuditVerdict, type Gap } from "@/lib/domain/audit/result";
import type { Scope } from "@/lib/domain/audit/scope";
import { parseSkill, type SkillTexts } from "@/lib/domain/audit/skill";
import { voids } from "@/lib/domain/gates/standing";
import { Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import type { Signature } from "@/lib/domain/signature";
import { isPinned } from "@/lib/workspace/store";

export const FeatureAddress = z.object({ project: Slug, feature: Slug });
export const AuditAddress = FeatureAddress.extend({ audit: z.coerce.number<number | string>().int().min(1).max(1e9) });

interface Typed {
  skill: SkillTexts;
  snapshot: FeatureSnapshot | null;
  scope: Scope;
  output: AuditOutput | null;
  verdict: AuditVerdict | null;
  gaps: Gap[] | null;
  openedBy: Signature;
  closedBy: Signature | null;
}
export type StoredAudit = Omit<Audit, keyof Typed> & Typed;

/** Turns text and JSON columns back into the types that were written. */
export const stored = (row: Audit) => row as StoredAudit;

export async function findAudit(tx: Tx, projectId: string, address: { feature: string; audit: number }) {
  const where = { number: address.audit, feature: { projectId, slug: address.feature } };
  return stored((await tx.audit.findFirst({ where })) ?? refuse("not-found"));
}

/** The newest submission, fix or amendment that an audit must have seen. */
export function causeOf({ records }: LoadedFeature): string | null {
  const causes = records.filter(
    (record) => (record.kind === "submitted" && record.gate <= AUDIT_GATE) || voids(record, AUDIT_GATE),
  );
  return causes.at(-1)?.id ?? null;
}

export async function isOutdated(tx: Tx, audit: StoredAudit, feature: LoadedFeature): Promise<boolean> {
  const newer = await tx.audit.count({ where: { featureId: feature.id, number: { gt: audit.number } } });
  return newer > 0 || audit.causeId !== causeOf(feature);
}

/** Every check, unless this is a re-audit and no file has changed: then the last results still describe the code. */
export function requiredChecks({ follows, snapshot, scope, skill }: StoredAudit): string[] {
  const unchanged = follows !== null && snapshot !== null && scope.files.length === 0;
  return unchanged ? [] : parseSkill(skill.en).checks.map(({ id }) => id);
}

export async function requireInStore(snapshot: FeatureSnapshot) {
  for (const { id, name, commit } of snapshot) {
    if (!(await isPinned(id, commit))) refuse("snapshot-lost", { commit: shortCommit(commit), repository: name });
  }
}

export function summaryOf(audit: Omit<StoredAudit, "scope" | "skill" | "output">): AuditSummary {
  const { number, follows, verdict, openedBy, openedAt, closedBy, closedAt } = audit;
  return { number, follows, attested: audit.snapshot === null, verdict, openedBy, openedAt, closedBy, closedAt };
}
