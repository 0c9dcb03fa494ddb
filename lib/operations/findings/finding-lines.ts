import { loadFindings } from "@/lib/db/load-findings";
import type { FindingLine } from "@/lib/domain/audit/audit-view";
import { findingKey, isTolerated, locationOf } from "@/lib/domain/findings/finding";
import type { Reading } from "../operation";

export async function findingLines({ tx, now }: Pick<Reading, "tx" | "now">, ids: string[]): Promise<FindingLine[]> {
  return (await loadFindings(tx, ids)).map((finding) => {
    const { number, title, severity, status, evidence, returnTo } = finding;
    const standing = { status, tolerated: isTolerated(finding, now), location: locationOf(finding) };
    return { key: findingKey(number), title, severity, evidence, returnTo, ...standing };
  });
}
