import type { Seat } from "@/lib/agents/seat";
import { parseSkill } from "@/lib/domain/audit/skill";
import { findQuotation } from "@/lib/domain/grilling/find-quotation";
import { shapeProblems } from "@/lib/domain/problem";
import { type AuditPart, auditSections } from "@/lib/domain/verifier/audit-brief";
import { piecesOf } from "@/lib/domain/verifier/audit-parts";
import { AuditPartOutput } from "@/lib/domain/verifier/outputs";
import { translator } from "@/lib/i18n/translator";
import { auditProblems } from "@/lib/operations/verifier/audit-problems";
import type { AuditCase } from "./cases/audits";
import { playAttempts } from "./play-attempts";
import { share, writeTable } from "./report";
import type { Share } from "./score-case";

export interface AuditScore {
  name: string;
  /** Planted defects that were found. */
  recall: Share;
  /** Findings that are no planted defect. */
  falseAlarms: number;
  /** Checks that were left out or doubted, which would make the audit incomplete. */
  undecided: number;
  tokens: number;
  failure: string | null;
}

/** The name of the case stays out of the brief, since it gives the answer away. */
function partOf({ declares, files }: AuditCase, skill: string): AuditPart {
  const scoped = Object.keys(files).map((path) => ({ path, reasons: [{ kind: "added" as const }] }));
  return {
    ...{ skill, required: parseSkill(skill).checks.map(({ id }) => id), isReaudit: false, earlier: [], known: [] },
    feature: { title: declares.join(", "), criteria: [] },
    scope: { files: scoped, limits: [], declares },
    part: [1, 1],
    pieces: Object.entries(files).flatMap(([path, text]) => piecesOf({ path, text, unread: null, diff: null })),
  };
}

/** A defect is found by a finding in its file that is filed under its check, or that quotes part of its very words. */
function score({ files, planted }: AuditCase, { checks }: AuditPartOutput) {
  const matches = checks.flatMap(({ checkId, findings }) =>
    findings.map(({ path, quote }) => {
      const inFile = planted.filter((defect) => defect.path === path);
      const text = files[path ?? ""] ?? "";
      const quoted = findQuotation(text, quote ?? "");
      const overlaps = ({ line }: { line: string }) =>
        quoted && quoted.start < text.indexOf(line) + line.length && text.indexOf(line) < quoted.end;
      return inFile.find(({ check }) => check === checkId) ?? inFile.find(overlaps);
    }),
  );
  const found = planted.filter((defect) => matches.includes(defect)).length;
  return { recall: [found, planted.length] as Share, falseAlarms: matches.filter((defect) => !defect).length };
}

/** One audit with the product's own prompt, brief and checks of the output. A failed run finds nothing. */
export async function playAudit(one: AuditCase, seat: Seat, skill: string): Promise<AuditScore> {
  const part = partOf(one, skill);
  const sections = auditSections(part, (name) => translator("en")(`verifier.brief.${name}`));
  const read = async (path: string) => {
    const text = new Map(Object.entries(one.files)).get(path);
    return text === undefined ? ({ fault: "missing" } as const) : { text };
  };
  const brief = { role: "verifier", task: "audit", language: "en", sections } as const;
  const { tokens, ...ended } = await playAttempts(seat, { brief, schema: AuditPartOutput }, async (raw, isFirst) => {
    const { data, error } = AuditPartOutput.safeParse(raw);
    if (error) return { output: null, problems: shapeProblems(error) };
    return { output: data, problems: await auditProblems(part, { read }, data, isFirst) };
  });
  const output = "output" in ended ? ended.output : { checks: [], earlierFindings: [] };
  const decided = output.checks.filter(({ result }) => result !== "unsure").length;
  const failure = "failure" in ended ? ended.failure.code : null;
  return { name: one.name, ...score(one, output), undecided: part.required.length - decided, tokens, failure };
}

export function writeAuditReport(scores: AuditScore[]): string {
  const sum = (count: (score: AuditScore) => number) => scores.reduce((total, one) => total + count(one), 0);
  const all: AuditScore = {
    name: "All",
    recall: [sum(({ recall }) => recall[0]), sum(({ recall }) => recall[1])],
    falseAlarms: sum(({ falseAlarms }) => falseAlarms),
    undecided: sum(({ undecided }) => undecided),
    tokens: sum(({ tokens }) => tokens),
    failure: null,
  };
  const rows = [...scores, all].map(({ name, recall, falseAlarms, undecided, tokens, failure }) =>
    [name, share(recall), falseAlarms, undecided, tokens, failure ?? ""].map(String),
  );
  const clean = scores.filter(({ recall, failure }) => recall[1] === 0 && !failure);
  const flagged = clean.filter(({ falseAlarms }) => falseAlarms > 0).length;
  const table = writeTable([["Audit", "Recall", "False alarms", "Undecided checks", "Tokens", "Failed"], ...rows]);
  return `${table}Clean cases with a false alarm: ${share([flagged, clean.length])}\n`;
}
