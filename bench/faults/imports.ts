import { setTimeout as sleep } from "node:timers/promises";
import { ROWS_PER_STATEMENT } from "@/lib/db/sightings";
import { sarif } from "@/test/sarif";
import type { Visitor } from "../harness/visitor";
import { client, PAUSE_MS, type Workplace } from "./client";

const RESULTS = 200;
const NEW_EACH_TIME = 50;
const REPORTS_PER_SOURCE = 7;
/** No other insert has so many rows, so Postgres's reply to a large report's last batch can be told from all others. */
export const LAST_BATCH = 77;
export const LARGE_RESULTS = 2 * ROWS_PER_STATEMENT + LAST_BATCH;

/**
 * Each report of a source shows some new results and drops as many old ones. After them comes a large one, all new.
 * A suppression puts a question to the auditors.
 */
export function nthReport(number: number) {
  const turn = number % (REPORTS_PER_SOURCE + 1);
  const large = turn === REPORTS_PER_SOURCE;
  const source = `${large ? "bulk" : "lint"}-${number - turn}`;
  const first = turn * NEW_EACH_TIME;
  const shown = Array.from({ length: large ? LARGE_RESULTS : RESULTS }, (_, index) => first + index).map((key) => ({
    rule: `rule-${key}`,
    message: `Result ${key} of ${source}.`,
    path: `src/${source}/file-${key}.ts`,
    suppressions: key % RESULTS === 0 ? [{ kind: "inSource" }] : undefined,
  }));
  return { source, commit: `commit-${number}`, paths: shown.map(({ path }) => path), report: sarif(shown) };
}

export async function importScans(place: Workplace, auditor: Visitor, project: string, feature: string) {
  const call = client(place, auditor);
  for (let number = 0; place.goesOn; number++) {
    const { source, commit, paths, report } = nthReport(number);
    place.journal.reports.set(commit, paths);
    const path = `/projects/${project}/features/${feature}/scans?source=${source}&commit=${commit}`;
    const scan = await call<{ id: string }>(path, report);
    if (scan) place.journal.scans.push(scan.id);
    await sleep(PAUSE_MS);
  }
}
