import { hash, subtle } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { refuse } from "@/lib/domain/refusal";
import type { Marks } from "@/lib/domain/scans/match";
import { MOST_REPORT_BYTES, type Problem } from "@/lib/domain/scans/report";
import { citedPackage } from "@/lib/domain/tolerance/cited-package";
import { decodeText } from "@/lib/formats/decode-text";
import { readSarifInSteps } from "@/lib/formats/sarif/read-sarif";
import { inTurns } from "../in-turns";

export type StagedResult = Marks &
  Pick<Problem, "title" | "severity" | "unrooted" | "suppression"> & { evidence: string; namesLine: boolean };

const LINE_NUMBERS =
  /\b(?:lines?|col(?:umn)?|L)[ :]{0,2}\d+(?:[-–:]\d+)?|(?<=\.[a-z]{1,10}):\d+(?::\d+)?|\d{1,9} ?行目/gi;

function mark(text: string): string {
  const words = text.replace(/\s+/g, " ").trim();
  return words && hash("sha256", words, "base64url").slice(0, 22);
}

/** A message may name its own file and line, which would tie the identity to them. */
function withoutPlace({ message, path }: Problem): string {
  const words = message.replace(LINE_NUMBERS, "");
  const name = path?.split("/").at(-1) ?? "";
  return path && /\.\w+$/.test(name) ? words.replaceAll(path, "").replaceAll(name, "") : words;
}

function stage(problem: Problem, source: string): StagedResult {
  const { rule, title, message, snippet, severity, path, unrooted, line, suppression, unmasked } = problem;
  return {
    rule: mark(rule ?? ""),
    message: mark(withoutPlace(problem)),
    snippet: mark(unmasked.snippet),
    context: mark(unmasked.context),
    evidence: [message, snippet.trimEnd(), rule ? `${source} · ${rule}` : source].filter(Boolean).join("\n\n"),
    package: citedPackage(message),
    namesLine: message.search(LINE_NUMBERS) >= 0,
    title,
    severity,
    path,
    unrooted,
    line,
    suppression,
  };
}

/** All the slow work on a report, done before its transaction opens. */
export async function stageReport(bytes: Uint8Array, source: string, roots: string[]) {
  if (bytes.length > MOST_REPORT_BYTES) refuse("report-too-large", { limit: MOST_REPORT_BYTES / 2 ** 20 });
  const decoded = decodeText(bytes);
  if ("fault" in decoded) refuse(decoded.fault === "binary" ? "report-not-json" : "file-unreadable", decoded);
  // The file is hashed and packed on other threads meanwhile.
  const [{ complete, problems, files }, digest, packed] = await Promise.all([
    inTurns(readSarifInSteps(decoded.text, roots, (problem) => stage(problem, source))),
    subtle.digest("SHA-256", bytes),
    promisify(gzip)(bytes, { level: 3, chunkSize: 2 ** 20 }),
  ]);
  const file = { digest: Buffer.from(digest).toString("hex"), gzip: new Uint8Array(packed) };
  return { complete, files, file, results: problems };
}

export type StagedReport = Awaited<ReturnType<typeof stageReport>>;
