import type { Occasion } from "../findings/finding";
import { independenceFrom } from "../findings/independence";
import { isMoreSevere, type Severity } from "../severity";
import type { Signature } from "../signature";
import type { Doubt } from "./match";
import type { ScanScope, Withheld } from "./report";

export type LapseCause = Doubt | "severity-rose";

interface Standing {
  status: string;
  severity: Severity;
  /** The highest severity that the scanner has given it. */
  reported: Severity;
  tolerated: boolean;
}

/** What showing a finding again does to it. A refutation, a fix claim and a checker's downgrade all stand. */
export function effectOfShowing(finding: Standing, severity: Severity, doubt: Doubt | null) {
  const higher = isMoreSevere(severity, finding.reported) && isMoreSevere(severity, finding.severity);
  const rises = higher && finding.status !== "refuted";
  const cause: LapseCause | null = rises ? "severity-rose" : doubt;
  return {
    reopens: finding.status === "resolved",
    rises,
    lapse: finding.tolerated && finding.status !== "refuted" ? cause : null,
  };
}

/** Whether a scan resolves a finding of its own source and branch that it no longer shows. */
export function effectOfAbsence(
  scan: { complete: boolean; scope: ScanScope },
  /** Whoever wrote the work or claimed the fix. */
  authors: readonly Signature[],
  occasion: Occasion,
): { withheld: Withheld } | { selfChecked: boolean } {
  if (!scan.complete) return { withheld: "incomplete" };
  if (scan.scope === "diff") return { withheld: "diff" };
  const independence = independenceFrom(authors, occasion);
  return independence === "barred" ? { withheld: "own-work" } : { selfChecked: independence === "self-checked" };
}
