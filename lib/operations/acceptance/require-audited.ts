import { db } from "@/lib/db/client";
import type { FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import { refuse } from "@/lib/domain/refusal";
import { auditScope } from "@/lib/workspace/audit-scope";
import { stored } from "../audit/stored-audit";

async function hasImportedPass(featureId: string): Promise<boolean> {
  const last = await db().gateRecord.findFirst({
    where: { featureId, gate: AUDIT_GATE, kind: { in: ["met", "not-applicable"] } },
    select: { kind: true, imported: true },
    orderBy: { position: "desc" },
  });
  return last?.kind === "met" && last.imported;
}

/** Refuses if a re-audit of this code would have anything to read. Call it outside any transaction. */
export async function requireAudited(feature: { id: string; declares: string[] }, code: FeatureSnapshot | null) {
  const where = { featureId: feature.id, verdict: { in: ["passed", "findings"] } };
  const row = await db().audit.findFirst({ where, orderBy: { number: "desc" } });
  if (!code || !(row || (await hasImportedPass(feature.id)))) return;
  // An imported pass has read none of the code, nor has an audit that was attested before there was a repository.
  const last = row && stored(row);
  const earlier = last?.snapshot ? { snapshot: last.snapshot, scope: last.scope } : null;
  const { files } = await auditScope(code, feature.declares, earlier);
  const [first] = files.filter(({ unread, reasons }) => !unread || reasons.some(({ kind }) => kind === "touched"));
  if (first) refuse("needs-reaudit", { path: first.path });
}
