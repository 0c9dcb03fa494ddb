import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { userPath } from "@/bin/system/folders.mjs";
import { MOST_REPORT_BYTES } from "@/lib/domain/scans/report";
import { decodeText } from "@/lib/formats/decode-text";
import { detectKind } from "@/lib/formats/detect-kind";
import { checkoutRoot, currentBranch, currentCommit, hasUncommitted } from "./checkout";
import { ClientError, misused } from "./client-error";
import { newestRun, readRun } from "./follow-run";
import { call, route } from "./http";
import { counted, print, printJson, styled, withProgress } from "./output";
import { type FeatureFlags, featureOf, noProject, subjectOf } from "./subject";

interface Flags extends FeatureFlags {
  commit?: string;
  source?: string;
  baseline?: boolean;
  diff?: boolean;
  root?: string;
  exitCode?: number;
  heist?: string;
  run?: string;
  step?: string;
  repository?: string;
}

const ONLY_FOR = {
  SARIF: ["source", "baseline", "diff", "root"],
  JUnit: ["heist", "run", "step", "repository"],
} as const;

const Scan = z.object({
  complete: z.boolean(),
  created: z.number(),
  unchanged: z.number(),
  resolved: z.number(),
  reopened: z.number(),
  notResolved: z.object({ count: z.number(), because: z.string() }).nullable(),
});
const Tests = z.object({
  green: z.boolean(),
  fault: z.string().nullable(),
  counts: z.object({ passed: z.number(), failed: z.number(), errored: z.number(), skipped: z.number() }).nullish(),
  missing: z.array(z.string()),
  gaps: z.array(z.unknown()),
});

function unreadable(file: string, why: string): never {
  throw new ClientError("unreadable-file", `${file} ${why}`);
}

async function readReport(file: string) {
  const bytes = await buffer(createReadStream(userPath(file), { end: MOST_REPORT_BYTES })).catch(({ code }) =>
    unreadable(file, `cannot be read (${code}). Check that the scanner or the tests wrote it.`),
  );
  if (bytes.length > MOST_REPORT_BYTES)
    unreadable(file, `is larger than the limit of ${MOST_REPORT_BYTES / 2 ** 20} MB.`);
  const decoded = decodeText(bytes);
  const kind = "text" in decoded ? detectKind(decoded.text) : null;
  if (kind === "sarif" || kind === "junit") return { bytes, kind: kind === "sarif" ? "SARIF" : "JUnit" } as const;
  return unreadable(file, `is neither SARIF nor JUnit XML. "sekisho inspect ${file}" says how it is read.`);
}

/** A report of files that were edited since is not that commit's. */
function testedCommit({ commit }: Flags): string | null {
  if (commit !== undefined) return commit;
  if (hasUncommitted())
    misused("This checkout has uncommitted changes. Commit them and run it again, or give --commit.");
  return currentCommit();
}

async function sendScan(body: Uint8Array, flags: Flags): Promise<number> {
  const { project, source = misused("Give --source with the scanner's name, such as --source eslint.") } = flags;
  // A scanner that found problems often exits 1, so the file alone says whether it finished.
  if (flags.exitCode !== undefined) misused("--exit-code is for JUnit, and this file is SARIF.");
  const [commit, branch] = [testedCommit(flags), flags.branch ?? currentBranch()];
  // Left out, it would count as the feature's branch, and a scan of other code could resolve that one's findings.
  if (!branch && checkoutRoot()) misused("No branch is checked out here. Give --branch with the one that was scanned.");
  const { path, name, missing } = flags.baseline
    ? { path: route`/projects/${project}`, name: "the baseline", missing: noProject(project) }
    : await featureOf(flags);
  const root = flags.root ?? checkoutRoot() ?? userPath(".");
  const query = { source, branch, commit, root, scope: flags.diff ? "diff" : "full" };
  const scan = await withProgress("Importing the scan", call(`${path}/scans`, Scan, { body, query, missing }));

  if (flags.json) printJson({ kind: "sarif", ...scan });
  else {
    const { created, unchanged, resolved, reopened, notResolved } = scan;
    print(
      `Imported ${source} for ${name}: ${created} new, ${unchanged} unchanged, ${resolved} resolved, ${reopened} reopened.`,
    );
    if (notResolved) {
      const why =
        notResolved.because === "diff" ? "the scan covers only changed files" : "the token's owner wrote the work";
      print(`Gone but not resolved: ${counted(notResolved.count, "finding")}, because ${why}.`);
    }
    if (!scan.complete)
      print(styled("red", "Incomplete: "), "the file says that the scanner did not finish. Run it again.");
  }
  return scan.complete ? 0 : 1;
}

async function sendTests(body: Uint8Array, flags: Flags): Promise<number> {
  const { exitCode = misused("Give --exit-code with the test command's exit code, such as --exit-code $?.") } = flags;
  const commit = testedCommit(flags) ?? misused("This is no checkout. Give --commit with the commit that was tested.");
  const id = flags.run ?? (await newestRun(await subjectOf(flags), flags.heist === undefined ? "accept" : "sweep"));
  const { number, snapshot } = await readRun(id);
  const names = snapshot?.map(({ name }) => name) ?? [];
  if (names.length > 1 && (flags.step ?? "suites") === "suites" && flags.repository === undefined) {
    misused(`Give --repository with the one whose tests these are: ${names.join(", ")}.`);
  }
  const query = { exitCode, commit, step: flags.step, repository: flags.repository };
  const sending = call(route`/acceptance-runs/${id}/reports`, Tests, { body, query });
  const tests = await withProgress("Sending the test report", sending);

  if (flags.json) printJson({ kind: "junit", run: id, ...tests });
  else {
    const { green, fault, counts, missing, gaps } = tests;
    const tally =
      counts && `${counts.passed} passed, ${counts.failed + counts.errored} failed, ${counts.skipped} skipped, `;
    const result = green ? styled("green", "Green: ") : styled("red", `Not green (${fault}): `);
    print(result, `${tally ?? ""}exit code ${exitCode}. It is recorded in run ${number}.`);
    if (green && missing.length > 0) print(`The run still waits for the report of ${missing.join(", ")}.`);
    if (gaps.length > 0) print(`No passing test answers ${counted(gaps.length, "item")} of this step.`);
  }
  return tests.green && tests.gaps.length === 0 ? 0 : 1;
}

/** Exit 0: a complete scan or green tests were recorded. 1: an incomplete scan or other tests were. */
export async function report(file: string, flags: Flags): Promise<number> {
  const { bytes, kind } = await readReport(file);
  const other = kind === "SARIF" ? "JUnit" : "SARIF";
  const stray = ONLY_FOR[other].find((flag) => flags[flag] !== undefined);
  if (stray) misused(`--${stray} is for ${other}, and this file is ${kind}.`);
  return (kind === "SARIF" ? sendScan : sendTests)(bytes, flags);
}
