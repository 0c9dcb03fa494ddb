import { z } from "zod";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { FindingLine, printFindings } from "./finding-table";
import { call, route } from "./http";
import { counted, print, printJson, styled, withProgress } from "./output";
import { pagesOf } from "./pages";
import { type Common, featureOf, heistOf, noProject } from "./subject";

interface Flags extends Common {
  heist?: string;
  feature?: string;
  gate?: number;
  severity?: string;
  status?: string;
  search?: string;
  limit: number;
}

const Row = FindingLine.extend({
  location: z.string().nullable(),
  tolerance: z.object({ expiresOn: z.string() }).nullable(),
});
const Findings = z.object({ count: z.number(), findings: z.array(Row) });
const MOST_PER_PAGE = 500;

async function list({ project, heist, feature, gate, severity, status, search: q, limit }: Flags) {
  const query = { heist, feature, gate, severity, status, q, order: "board", limit: Math.min(limit, MOST_PER_PAGE) };
  const missing = heist ? heistOf(project, heist).missing : noProject(project);
  // By key, since a finding that moves between two pages comes twice.
  const rows = new Map<string, z.infer<typeof Row>>();
  let count = 0;
  for await (const page of pagesOf(route`/projects/${project}/findings`, Findings, { query, missing })) {
    count = page.count;
    for (const row of page.findings) rows.set(row.key, row);
    if (rows.size >= limit) break;
  }
  return { count, findings: [...rows.values()].slice(0, limit) };
}

export async function findings(flags: Flags): Promise<number> {
  const { count, findings } = await withProgress("Reading the findings", list(flags));
  // The filter takes any name, and a mistyped one must not read as good news.
  if (count === 0 && flags.feature && flags.feature.replace(/^#/, "") !== BASELINE) {
    const { path, missing } = await featureOf(flags);
    await call(path, z.object({}), { missing });
  }
  if (flags.json) {
    printJson({ count, findings });
    return 0;
  }
  printFindings(
    findings.map((row) => ({ ...row, status: row.tolerance ? `tolerated to ${row.tolerance.expiresOn}` : row.status })),
  );
  const more = count > findings.length ? `, of which ${findings.length} are shown. Raise --limit for more` : "";
  print(styled("dim", count === 0 ? "No finding matches." : `${counted(count, "finding")}${more}.`));
  return 0;
}
