import { z } from "zod";
import { clip, printTable, type Style, styled } from "./output";

export const FindingLine = z.object({
  key: z.string(),
  title: z.string(),
  severity: z.string(),
  status: z.string(),
  returnTo: z.object({ feature: z.string(), gate: z.number() }),
});

const SEVERITY_STYLES: Record<string, Style> = { critical: "red", high: "red", medium: "yellow" };
const TITLE_COLUMNS = 60;

export function printFindings(findings: (z.infer<typeof FindingLine> & { location: string | null })[]): void {
  if (findings.length === 0) return;
  printTable([
    ["ID", "SEVERITY", "STATUS", "RETURNS TO", "TITLE", "WHERE"].map((name) => styled("dim", name)),
    ...findings.map(({ key, severity, status, returnTo, title, location }) => [
      key,
      styled(SEVERITY_STYLES[severity] ?? "dim", severity),
      status,
      `#${returnTo.feature} gate ${returnTo.gate}`,
      clip(title, TITLE_COLUMNS),
      styled("dim", location ?? ""),
    ]),
  ]);
}
