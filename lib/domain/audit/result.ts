import { z } from "zod";
import { optional, Title } from "../findings/finding-input";
import { line, OptionalProse, orElse, Prose } from "../input";
import { refuse } from "../refusal";
import { SEVERITIES } from "../severity";
import type { Scope } from "./scope";

export const AUDIT_GATE = 8;
export const CHECK_RESULTS = ["pass", "findings", "not-applicable", "unsure"] as const;
export const RULINGS = ["resolved", "open", "refuted"] as const;

const Place = { path: optional(line(1000)), quote: OptionalProse };

const AuditFinding = z.object({
  title: Title,
  severity: z.enum(SEVERITIES),
  evidence: Prose,
  ...Place,
  line: optional(z.int().min(1).max(999_999_999)),
  gate: orElse(z.int().min(1).max(AUDIT_GATE), AUDIT_GATE),
});

/** What a checker hands in, whoever or whatever it is. */
export const AuditOutput = z.object({
  checks: orElse(
    z
      .array(
        z.object({
          id: line(100),
          result: z.enum(CHECK_RESULTS),
          /** For a check that does not apply, the reason. */
          evidence: OptionalProse,
          ...Place,
          findings: orElse(z.array(AuditFinding).max(50), []),
        }),
      )
      .max(100),
    [],
  ),
  rulings: orElse(z.array(z.object({ finding: line(20), ruling: z.enum(RULINGS), reason: Prose })).max(5000), []),
  /** A person's word on how they examined what Sekisho could not read or find. */
  examined: orElse(z.array(z.object({ subject: line(2000), how: Prose })).max(5000), []),
});
export type AuditOutput = z.output<typeof AuditOutput>;

/** The limits behind which code of the scope may lie unseen. A lost import is most often generated, and only listed. */
const BLIND_LIMITS = ["not-found", "empty", "language", "too-much-code"] as const;

export type Gap = {
  kind: "missing" | "unsure" | "no-evidence" | "no-ruling" | "unread" | (typeof BLIND_LIMITS)[number];
  subject: string;
};
export type AuditVerdict = "passed" | "findings" | "incomplete";

/** What an audit must account for. */
export interface Demands {
  checks: string[];
  /** Keys, such as `F-12`. */
  earlier: string[];
  blindSpots: Gap[];
}

export function blindSpotsOf({ files, limits }: Scope): Gap[] {
  const spots = [
    ...files.filter(({ unread }) => unread).map(({ path }): Gap => ({ kind: "unread", subject: path })),
    ...BLIND_LIMITS.flatMap((kind) =>
      limits.filter((one) => one.kind === kind).map(({ subject }) => ({ kind, subject })),
    ),
  ];
  return spots.filter(({ subject }, index) => spots.findIndex((spot) => spot.subject === subject) === index);
}

/** Refuses an output that contradicts itself or speaks of something else. One that only lacks parts is `incomplete`. */
export function checkOutputFits(output: AuditOutput, known: Demands) {
  const lists = [
    ["checks", output.checks.map(({ id }) => id), known.checks],
    ["rulings", output.rulings.map(({ finding }) => finding), known.earlier],
    ["examined", output.examined.map(({ subject }) => subject), known.blindSpots.map(({ subject }) => subject)],
  ] as const;
  for (const [list, names, allowed] of lists) {
    for (const [index, name] of names.entries()) {
      if (!allowed.includes(name)) refuse("not-in-audit", { field: `${list}.${index}`, name });
      if (names.indexOf(name) < index) refuse("given-twice", { field: `${list}.${index}`, name });
    }
  }
  for (const [index, { id, result, findings }] of output.checks.entries()) {
    if ((result === "findings") !== findings.length > 0) {
      refuse("findings-mismatch", { field: `checks.${index}.result`, name: id });
    }
  }
}

/** Every place in an output that may name a file, with its field. */
export function citationsIn({ checks }: AuditOutput) {
  return checks.flatMap(({ path, quote, findings }, index) => [
    { field: `checks.${index}`, path, quote, line: null },
    ...findings.map(({ path, quote, line }, at) => ({ field: `checks.${index}.findings.${at}`, path, quote, line })),
  ]);
}

/** All that an output leaves unaccounted for. */
export function gapsIn(output: AuditOutput, demands: Demands): Gap[] {
  const gaps: Gap[] = [];
  for (const subject of demands.checks) {
    if (!output.checks.some(({ id }) => id === subject)) gaps.push({ kind: "missing", subject });
  }
  for (const { id: subject, result, evidence } of output.checks) {
    if (result === "unsure") gaps.push({ kind: "unsure", subject });
    else if (result !== "findings" && evidence === null) gaps.push({ kind: "no-evidence", subject });
  }
  for (const subject of demands.earlier) {
    if (!output.rulings.some(({ finding }) => finding === subject)) gaps.push({ kind: "no-ruling", subject });
  }
  gaps.push(...demands.blindSpots.filter((spot) => !output.examined.some(({ subject }) => subject === spot.subject)));
  return gaps;
}

/** The verdict is never the checker's to give. `gates` count the audit's own findings and rulings. */
export function verdictOf(gaps: Gap[], gates: { number: number; blocking: number }[]): AuditVerdict {
  if (gaps.length > 0) return "incomplete";
  return gates.some(({ number, blocking }) => number <= AUDIT_GATE && blocking > 0) ? "findings" : "passed";
}
