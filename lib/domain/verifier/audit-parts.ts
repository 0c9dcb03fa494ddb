import type { AuditFile } from "../audit/audit-view";
import type { AuditOutput, Gap } from "../audit/result";
import type { Section } from "../runs/errand";
import type { AuditPartOutput } from "./outputs";

/** Of code in one call. With the skill and some reading it fits a context of 32,000 tokens. */
export const PART_CHARACTERS = 48_000;

/** A file's text or its diff, or one stretch of either. */
export interface Piece {
  path: string;
  kind: "file" | "diff";
  text: string;
  stretch: [number, number];
}

/** Breaks at the end of a line where there is one. Joined, the stretches are the text. */
function stretchesOf(text: string, most: number): string[] {
  const stretches: string[] = [];
  for (let from = 0; from < text.length; ) {
    let to = from + most;
    const lineEnd = text.lastIndexOf("\n", to - 1) + 1;
    if (to < text.length && lineEnd > from) to = lineEnd;
    else if (/[\uDC00-\uDFFF]/.test(text.charAt(to))) to += 1;
    stretches.push(text.slice(from, to));
    from = to;
  }
  return stretches;
}

export function piecesOf({ path, text, diff }: AuditFile, most = PART_CHARACTERS): Piece[] {
  // The diff of a new file only repeats it.
  const isNew = text !== null && /^@@ -[01],0 /.test(diff?.[0] ?? "");
  const texts = { file: text ?? "", diff: isNew ? "" : (diff ?? []).join("\n") };
  return (["file", "diff"] as const).flatMap((kind) =>
    stretchesOf(texts[kind], most).map((text, at, all): Piece => ({ path, kind, text, stretch: [at + 1, all.length] })),
  );
}

/** Every character of every file, in as many parts as it takes, and at least one. */
export function splitIntoParts(files: AuditFile[], most = PART_CHARACTERS): Piece[][] {
  let part: Piece[] = [];
  const parts = [part];
  let room = most;
  for (const piece of files.flatMap((file) => piecesOf(file, most))) {
    if (piece.text.length > room && part.length > 0) {
      [part, room] = [[], most];
      parts.push(part);
    }
    part.push(piece);
    room -= piece.text.length;
  }
  return parts;
}

/** The path stays inside the fence, since it is the repository's own words. */
export function pieceSection({ path, kind, text, stretch: [at, of] }: Piece, title: string): Section {
  return { title, name: kind, data: `${JSON.stringify(path)}${of > 1 ? ` (${at}/${of})` : ""}\n\n${text}` };
}

/** A part's result in the form that an audit takes. */
export function asAuditOutput({ checks, earlierFindings }: AuditPartOutput): AuditOutput {
  return {
    checks: checks.map(({ checkId, detail, findings, ...check }) => ({
      ...check,
      id: checkId,
      evidence: detail,
      findings: findings.map(({ detail, returnGate, ...facts }) => ({
        ...facts,
        evidence: detail,
        gate: returnGate,
        line: null,
      })),
    })),
    rulings: earlierFindings.map(({ findingKey, ...ruling }) => ({ ...ruling, finding: findingKey })),
    examined: [],
  };
}

const WORST_FIRST = ["findings", "unsure", "pass", "not-applicable"];

/** One result from the parts'. A check that any part skipped or doubted stays a gap, whatever the others said. */
export function joinParts(parts: AuditOutput[], required: string[]): { output: AuditOutput; gaps: Gap[] } {
  const byId = Map.groupBy(
    parts.flatMap(({ checks }) => checks),
    ({ id }) => id,
  );
  const checks = [...byId.values()].flatMap((results) => {
    const [worst] = results.toSorted(
      (one, other) => WORST_FIRST.indexOf(one.result) - WORST_FIRST.indexOf(other.result),
    );
    const found = results.flatMap(({ findings }) => findings);
    const findings = [...new Map(found.map((one) => [JSON.stringify([one.title, one.path, one.quote]), one])).values()];
    const evidence = [...new Set(results.map(({ evidence }) => evidence))].join("\n\n");
    return worst ? [{ ...worst, evidence, findings }] : [];
  });
  const gaps = required.flatMap((subject): Gap[] => {
    const results = byId.get(subject) ?? [];
    if (results.length < parts.length) return [{ kind: "missing", subject }];
    return results.some(({ result }) => result === "unsure") ? [{ kind: "unsure", subject }] : [];
  });
  return { output: { checks, rulings: parts.flatMap(({ rulings }) => rulings), examined: [] }, gaps };
}
