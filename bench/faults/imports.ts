import { setTimeout as sleep } from "node:timers/promises";
import { sarif } from "@/test/sarif";
import type { Visitor } from "../harness/visitor";
import { client, PAUSE_MS, type Workplace } from "./client";

const RESULTS = 200;
const NEW_EACH_TIME = 50;
const REPORTS_PER_SOURCE = 10;

/** Each report of a source shows some new results and drops as many old ones. A suppression puts a question to the auditors. */
export function nthReport(number: number) {
  const source = `lint-${Math.floor(number / REPORTS_PER_SOURCE)}`;
  const first = (number % REPORTS_PER_SOURCE) * NEW_EACH_TIME;
  const shown = Array.from({ length: RESULTS }, (_, index) => first + index).map((key) => ({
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
