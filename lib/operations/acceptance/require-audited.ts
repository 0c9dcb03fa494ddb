import { db } from "@/lib/db/client";
import type { FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { refuse } from "@/lib/domain/refusal";
import { auditScope } from "@/lib/workspace/audit-scope";
import { stored } from "../audit/stored-audit";

/** Refuses if a re-audit of this code would have anything to read. Call it outside any transaction. */
export async function requireAudited(feature: { id: string; declares: string[] }, code: FeatureSnapshot | null) {
  const where = { featureId: feature.id, verdict: { in: ["passed", "findings"] } };
  const row = await db().audit.findFirst({ where, orderBy: { number: "desc" } });
  if (!code || !row) return;
  // An audit that was attested before there was a repository has read none of it.
  const { snapshot, scope } = stored(row);
  const { files } = await auditScope(code, feature.declares, snapshot && { snapshot, scope });
  const [first] = files.filter(({ unread, reasons }) => !unread || reasons.some(({ kind }) => kind === "touched"));
  if (first) refuse("needs-reaudit", { path: first.path });
}
