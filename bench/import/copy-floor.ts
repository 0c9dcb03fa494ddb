import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import pg from "pg";
import copy from "pg-copy-streams";
import type { Log } from "sarif";
import { timed } from "../harness/timing";
import type { Target } from "./target";

const COLUMNS = `"id", "projectId", "number", "heistId", "title", "severity", "everCritical", "evidence", "path", "line",
  "source", "returnFeatureId", "returnGate", "foundInId", "status", "filedBy", "createdAt"`;

function rowsOf(report: Buffer, { projectId, heistId, featureId }: Target): string {
  const log: Log = JSON.parse(report.toString());
  const by = JSON.stringify({ kind: "token", id: randomUUID(), name: "CI", personId: null });
  const rest = ["scan", featureId, 8, featureId, "open", by, new Date().toISOString()].join("\t");
  const rows = (log.runs[0]?.results ?? []).map(({ message, locations }, index) => {
    const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {};
    const evidence = `${message.text} ${region?.snippet?.text}`;
    const own = [message.text, "medium", false, evidence, artifactLocation?.uri, region?.startLine];
    return `${[randomUUID(), projectId, index + 1, heistId, ...own, rest].join("\t")}\n`;
  });
  return rows.join("");
}

/** The least that any import must do: parse the file, and COPY a row for each result into the findings' table. */
export async function timeCopy(databaseUrl: string, report: Buffer, size: number, target: Target): Promise<number> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    return await timed(async () => {
      const rows = rowsOf(report, target);
      const table = client.query(copy.from(`COPY "Finding" (${COLUMNS}) FROM STDIN`));
      await pipeline(Readable.from([rows]), table);
      if (table.rowCount !== size) throw new Error(`COPY wrote ${table.rowCount} rows of ${size}.`);
    });
  } finally {
    await client.end();
  }
}
