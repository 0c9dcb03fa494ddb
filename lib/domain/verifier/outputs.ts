import { z } from "zod";
import { AUDIT_GATE, CHECK_RESULTS, RULINGS } from "../audit/result";
import { GATES } from "../gates/gates";
import { SEVERITIES } from "../severity";

// The verifier's result forms, for a model, a person and an outside agent alike.

const words = (most: number) => z.string().trim().min(1).max(most);
const Path = words(1000).describe("The file, as repository-name/path.");
const Quote = words(1000).describe("Words copied exactly from that file.");
const Quotation = z.object({ path: Path, quote: Quote });
const Severity = z.enum(SEVERITIES);

const CriterionTest = z.object({
  criterion: z.int().min(1).describe("Its number in the brief."),
  coverage: z.enum(["tested", "untested", "on-screen"]).describe("on-screen: it is for gate 16 to judge."),
  test: Quotation.nullable().describe("The assertion that would fail. Null unless it is tested."),
  reason: words(1000).describe("Which breakage that test would catch, or what is missing."),
});

const GateResult = z.object({
  gate: z.int().min(1).max(GATES.length),
  tried: words(4000).describe("How you tried to refute the condition, and what you found."),
  evidence: z.array(Quotation).max(20),
  coverages: z.array(CriterionTest).max(200).describe("Where the brief asks for tests, one for each criterion."),
  weakened: z.array(z.object({ path: Path, detail: words(1000) })).max(20),
  result: z.enum(["met", "not-met", "unsure"]),
  finding: z
    .object({ title: words(300), severity: Severity, returnGate: z.int().min(1).max(GATES.length) })
    .nullable()
    .describe("Needed when it is not met. Otherwise null."),
});
export type GateResult = z.output<typeof GateResult>;

export const GatesOutput = z.object({
  gates: z.array(GateResult).min(1).max(GATES.length).describe("In order, up to the first that is not met."),
});
export type GatesOutput = z.output<typeof GatesOutput>;

const FindingKey = words(20).describe("Its id in the brief, such as F-12.");

export const FixesOutput = z.object({
  fixes: z
    .array(
      z.object({
        findingKey: FindingKey,
        tried: words(4000).describe("How you tried to show that the defect is still there, and what you found."),
        evidence: z.array(Quotation).max(20),
        result: z.enum(["resolved", "open", "unsure"]),
      }),
    )
    .min(1)
    .max(100),
});
export type FixesOutput = z.output<typeof FixesOutput>;

const Place = { path: Path.nullable(), quote: Quote.nullable() };

export const AuditPartOutput = z.object({
  checks: z
    .array(
      z.object({
        checkId: words(100),
        detail: words(4000).describe("What you looked at and saw, or why the check does not apply."),
        ...Place,
        findings: z
          .array(
            z.object({
              title: words(300),
              severity: Severity,
              detail: words(4000),
              ...Place,
              returnGate: z.int().min(1).max(AUDIT_GATE).describe("8, unless an earlier gate has to be done again."),
            }),
          )
          .max(50),
        result: z.enum(CHECK_RESULTS),
      }),
    )
    .max(100),
  earlierFindings: z.array(z.object({ findingKey: FindingKey, reason: words(4000), ruling: z.enum(RULINGS) })).max(500),
});
export type AuditPartOutput = z.output<typeof AuditPartOutput>;
