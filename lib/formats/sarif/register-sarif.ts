import type { Log, Result, Suppression } from "sarif";
import type { Severity } from "@/lib/domain/severity";
import { isInForce, type RegisterEntry, type RegisterExport } from "@/lib/domain/tolerance/register";

/** The scores are those by which code scanning services, and Sekisho's own import, tell the severity. */
const RATINGS = {
  critical: { level: "error", score: "9.5" },
  high: { level: "error", score: "8.0" },
  medium: { level: "warning", score: "5.5" },
  low: { level: "note", score: "2.0" },
  info: { level: "none", score: "0.0" },
} as const satisfies Record<Severity, { level: Result.level; score: string }>;

function suppressionOf(entry: RegisterEntry): Suppression {
  const { finding, findingAsOf, ...facts } = entry;
  const names = [entry.first, entry].flatMap((one) => (one ? `${one.decidedBy.name} <${one.decidedBy.email}>` : []));
  return {
    kind: "external",
    status: isInForce(entry) ? "accepted" : "rejected",
    // Many readers show only this text.
    justification: `Tolerated by ${names.join(" and ")} until ${entry.expiresOn}: ${entry.reason}`,
    properties: facts,
  };
}

function locationsOf({ path, line }: RegisterEntry["finding"]): Result["locations"] {
  if (path === null) return undefined;
  const uri = path.split("/").map(encodeURIComponent).join("/").replace(/^\/+/, "/");
  return [{ physicalLocation: { artifactLocation: { uri }, ...(line && { region: { startLine: line } }) } }];
}

/** `entries` are one finding's, the newest first. */
function resultOf(newest: RegisterEntry, entries: RegisterEntry[]): Result {
  const { finding, findingAsOf } = newest;
  // One rejected suppression makes a reader count the result again, so only the newest tolerance is one.
  return {
    ruleId: finding.key,
    level: RATINGS[findingAsOf.severity].level,
    message: { text: finding.title },
    locations: locationsOf(finding),
    baselineState: findingAsOf.status === "open" ? "unchanged" : "absent",
    fingerprints: { "sekishoFinding/v1": finding.id },
    suppressions: [suppressionOf(newest)],
    properties: {
      "security-severity": RATINGS[findingAsOf.severity].score,
      severity: findingAsOf.severity,
      returnTo: finding.returnTo,
      evidence: finding.evidence,
      earlierTolerances: entries.slice(1).map(suppressionOf),
    },
  };
}

/** One result for each finding. Its suppression is accepted while the tolerance is in force, and else rejected. */
export function registerSarif({ tolerances, ...about }: RegisterExport): Log {
  const byFinding = [...Map.groupBy(tolerances, ({ finding }) => finding.id).values()];
  const results = byFinding.flatMap((entries) => (entries[0] ? resultOf(entries[0], entries) : []));
  return {
    $schema: "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "Sekisho" } }, results, properties: about }],
  };
}
