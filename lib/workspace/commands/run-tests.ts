import { type JunitReport, joinReports } from "@/lib/domain/commands/junit";
import { type EndToEndResult, type ReportFault, testOutcome } from "@/lib/domain/commands/suite";
import { resultOf } from "@/lib/domain/refusal";
import { decodeText } from "@/lib/formats/decode-text";
import { readJunit } from "@/lib/formats/junit";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import type { Shell } from "./shell";

type Read = { report: JunitReport | ReportFault | null; why?: string };

async function readReports(shell: Shell, pattern: string, folder?: string): Promise<Read> {
  const { files, error } = await shell.reports("read", pattern, folder);
  if (!files) return { report: "report-unreadable", why: error };
  if (files.length === 0) return { report: "report-missing" };
  const reports: JunitReport[] = [];
  for (const file of files) {
    const decoded = decodeText(Buffer.from(file, "base64"));
    const read = await resultOf(async () => readJunit("text" in decoded ? decoded.text : ""));
    if (!read.ok) return { report: "report-unreadable", why: describeRefusal(read.refusal, "en") };
    reports.push(read.value);
  }
  return { report: joinReports(reports) };
}

/** Runs a test command and judges it by the report that it wrote. A report that was there before is removed first. */
export async function runTests(
  shell: Shell,
  { command, junit }: { command: string; junit: string | null },
  options: { folder?: string; variables?: Record<string, string> },
): Promise<EndToEndResult> {
  const stuck = junit === null ? undefined : (await shell.reports("clear", junit, options.folder)).error;
  const record = await shell.run(command, options);
  let read: Read = { report: null };
  if (stuck !== undefined) read = { report: "report-unreadable", why: stuck };
  else if (junit !== null && record.end === "exited") read = await readReports(shell, junit, options.folder);

  if (read.why) {
    shell.say(`${junit}: ${read.why}`);
    record.output += shell.mask(`\n${junit}: ${read.why}\n`);
  }
  return { ...testOutcome(record, read.report, shell.mask), command: record };
}
