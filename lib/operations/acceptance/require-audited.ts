import { db } from "@/lib/db/client";
import type { FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { refuse } from "@/lib/domain/refusal";
import { auditScope } from "@/lib/workspace/audit-scope";
import { stored } from "../audit/stored-audit";

/** Refuses if a re-audit of this code would have anything to read. Call it outside any transaction. */
export async function requireAudited(feature: { id: string; declares: string[] }, code: FeatureSnapshot | null) {
  const where = { featureId: feature.id, verdict: { in: ["passed", "findings"] } };
  const row = await db().audit.findFirst({ where, orderBy: { number: "desc" } });
  const { snapshot, scope } = row ? stored(row) : {};
  if (!code || !snapshot || !scope) return;
  const { files } = await auditScope(code, feature.declares, { snapshot, scope });
  const [first] = files.filter(({ unread, reasons }) => !unread || reasons.some(({ kind }) => kind === "touched"));
  if (first) refuse("needs-reaudit", { path: first.path });
}
