import { stringify } from "csv-stringify/sync";
import type { RegisterEntry, RegisterExport } from "@/lib/domain/tolerance/register";

const COLUMNS: Record<string, (entry: RegisterEntry) => string | number | boolean | Date | null | undefined> = {
  finding: ({ finding }) => finding.key,
  title: ({ finding }) => finding.title,
  severity: ({ finding }) => finding.severity,
  status: ({ status }) => status,
  decided_by: ({ decidedBy }) => decidedBy.name,
  decided_by_email: ({ decidedBy }) => decidedBy.email,
  decided_at: ({ at }) => at,
  expires_on: ({ expiresOn }) => expiresOn,
  reason: ({ reason }) => reason,
  control: ({ control }) => control,
  feature: ({ finding }) => finding.returnTo.feature,
  gate: ({ finding }) => finding.returnTo.gate,
  path: ({ finding }) => finding.path,
  line: ({ finding }) => finding.line,
  requested_by: ({ requestedBy }) => requestedBy,
  self_checked: ({ selfChecked }) => selfChecked,
  reset_at: ({ reset }) => reset?.at,
  reset_by: ({ reset }) => reset?.by,
  first_decided_by: ({ first }) => first?.decidedBy.name,
  first_decided_by_email: ({ first }) => first?.decidedBy.email,
  first_decided_at: ({ first }) => first?.at,
  first_reason: ({ first }) => first?.reason,
  first_reset_at: ({ first }) => first?.reset?.at,
  first_reset_by: ({ first }) => first?.reset?.by,
  ended_at: ({ ended }) => ended?.at,
  ended_by: ({ ended }) => ended?.by,
  ended_reason: ({ ended }) => ended?.reason,
  severity_as_of: ({ findingAsOf }) => findingAsOf.severity,
  id: ({ id }) => id,
  renews: ({ renews }) => renews,
};

/** With a BOM for Excel. Text that begins like a formula gets a leading apostrophe. */
export function registerCsv({ tolerances, asOf }: RegisterExport): string {
  const rows = tolerances.map((entry) => [...Object.values(COLUMNS).map((cell) => cell(entry)), asOf]);
  return stringify([[...Object.keys(COLUMNS), "as_of"], ...rows], {
    bom: true,
    escape_formulas: true,
    // Quoted, so that a spreadsheet which splits at semicolons or tabs starts no cell inside a text.
    quoted_string: true,
    record_delimiter: "windows",
    cast: { date: (date) => date.toISOString(), boolean: String },
  });
}
