import { maskCode } from "@/lib/domain/audit/mask";
import { type AuditOutput, citationsIn } from "@/lib/domain/audit/result";
import { quotationsIn } from "@/lib/domain/grilling/find-quotation";
import { refuse } from "@/lib/domain/refusal";
import { openReader } from "@/lib/workspace/reader";
import { requireInStore, type StoredAudit } from "./stored-audit";

/** Refuses a file that the snapshot lacks, and a quotation that its file does not hold. */
export async function checkCitations({ snapshot, scope }: StoredAudit, output: AuditOutput) {
  if (snapshot) await requireInStore(snapshot);
  const reader = snapshot && openReader(snapshot);
  for (const { field, path, quote, line } of citationsIn(output)) {
    if (path === null && (quote !== null || line !== null)) refuse("required", { field: `${field}.path` });
    if (path === null || reader === null) continue;
    const read = await reader.read(path);
    const absent = "fault" in read && (read.fault === "missing" || read.fault === "folder");
    // A deleted file is in scope, and its deletion may be the defect.
    if (absent && !scope.files.some((file) => file.path === path))
      refuse("not-in-audit", { field: `${field}.path`, name: path });
    const text = "text" in read ? read.text : "";
    // The checker may have copied from the masked text that Sekisho shows, or from a checkout.
    if (quote !== null && !quotationsIn(text)(quote) && !quotationsIn(maskCode(text))(quote)) {
      refuse("misquoted", { field: `${field}.quote`, path });
    }
  }
}
