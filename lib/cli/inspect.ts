import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { countQuestions } from "@/lib/domain/questions/count-questions";
import { refusalIn, refuse } from "@/lib/domain/refusal";
import { LEVELS, MOST_REPORT_BYTES } from "@/lib/domain/scans/report";
import { readConstitution } from "@/lib/formats/constitution";
import { decodeText, type TextFault } from "@/lib/formats/decode-text";
import { detectKind } from "@/lib/formats/detect-kind";
import { readDossier } from "@/lib/formats/dossier";
import { readHoraAcceptance } from "@/lib/formats/hora/read-acceptance";
import { readHoraFeature } from "@/lib/formats/hora/read-feature";
import { readJunit } from "@/lib/formats/junit";
import { readSarif } from "@/lib/formats/sarif/read-sarif";
import { describeRefusal } from "@/lib/i18n/describe-refusal";

const MOST_BYTES = 2 * 1024 * 1024;

const READERS: Record<string, (text: string) => object> = {
  question: (text) => ({ questions: countQuestions(text) }),
  dossier(text) {
    const { objective, greenfield, sections, assumptions, risks, analogues, entries } = readDossier(text);
    const further = (["openQuestions", "scope", "outOfScope", "audience", "success"] as const).map((field) => [
      field,
      entries[field].map((entry) => entry.text),
    ]);
    return { objective, greenfield, sections, assumptions, risks, analogues, ...Object.fromEntries(further) };
  },
  constitution(text) {
    const { commandments, constraints } = readConstitution(text);
    return { commandments, constraints };
  },
  "hora-feature"(text) {
    const { slug, gates } = readHoraFeature(text) ?? refuse("not-a-hora-record", { kind: "feature" });
    const marked = (...marks: string[]) => gates.filter(({ mark }) => marks.includes(mark)).map(({ number }) => number);
    const open = marked("open", "held", "submitted");
    return { feature: slug, passed: marked("passed"), notApplicable: marked("not-applicable"), open };
  },
  "hora-acceptance"(text) {
    const { runs } = readHoraAcceptance(text) ?? refuse("not-a-hora-record", { kind: "acceptance" });
    return {
      runs: runs.map(({ claimed, earned, lacking, findings }) => ({
        ...{ claimed, earned, lacking },
        findings: findings.map(({ title, severity, returnTo }) => ({ title, severity, returnTo })),
      })),
    };
  },
  junit(text) {
    const { tests, passed, failed, errored, skipped, flaky, green } = readJunit(text);
    return { tests, passed, failed, errored, skipped, flaky, green };
  },
  sarif(text) {
    const { complete, results, problems } = readSarif(text);
    return {
      complete,
      results,
      problems: problems.length,
      suppressed: problems.filter(({ suppression }) => suppression !== null).length,
      levels: Object.fromEntries(LEVELS.map((name) => [name, problems.filter(({ level }) => level === name).length])),
      findings: problems.map(({ rule, title, severity, path, line }) => ({ rule, title, severity, path, line })),
    };
  },
};
const KINDS = Object.keys(READERS).join(", ");

const NOT_READ: Record<string, string> = {
  json: "JSON",
  xml: "XML",
};

const TEXT_FAULTS: Record<TextFault, string> = {
  binary: "is a binary file, not text. Save it as text, in UTF-8",
  encoding: "is in an encoding that could not be identified as UTF-8, UTF-16 or Shift_JIS. Save it as UTF-8",
  empty: "is empty",
};

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "does not exist",
  EISDIR: "is a folder, not a file",
  EACCES: "may not be read by this user",
};

async function inspectFile(file: string, as: string | undefined): Promise<{ line: string } | { fault: string }> {
  let bytes: Buffer;
  try {
    // One byte past the limit is enough to know, and a pipe has no size to ask for.
    bytes = await buffer(createReadStream(file, { end: MOST_REPORT_BYTES }));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { fault: FILE_FAULTS[code] ?? `cannot be read: ${message}` };
  }
  if (bytes.length > MOST_REPORT_BYTES) return { fault: "is larger than the limit: 50 MB for a report, else 2 MB" };

  const decoded = decodeText(bytes);
  if ("fault" in decoded) return { fault: TEXT_FAULTS[decoded.fault] };
  const kind = as ?? detectKind(decoded.text);
  if (!["sarif", "junit"].includes(kind) && bytes.length > MOST_BYTES)
    return { fault: "is larger than the limit of 2 MB" };
  const read = READERS[kind];
  if (!read) return { fault: `is ${NOT_READ[kind]}, which this version does not read. It reads: ${KINDS}` };
  try {
    return { line: JSON.stringify({ kind, ...read(decoded.text) }) };
  } catch (error) {
    const refusal = refusalIn(error);
    if (!refusal) throw error;
    return { fault: `cannot be read. ${describeRefusal(refusal, "en")}` };
  }
}

/** Prints how each file would be read, and gives the exit code. A file that cannot be read does not stop the rest. */
export async function inspect(files: string[], options: { as?: string }): Promise<number> {
  if (options.as !== undefined && !Object.hasOwn(READERS, options.as)) {
    process.stderr.write(`--as "${options.as}" is not a kind that this version reads. It reads: ${KINDS}\n`);
    return 1;
  }
  let exitCode = 0;
  for (const file of files) {
    const result = await inspectFile(file, options.as);
    if ("line" in result) process.stdout.write(`${result.line}\n`);
    else {
      process.stderr.write(`${file} ${result.fault}\n`);
      exitCode = 1;
    }
  }
  return exitCode;
}
