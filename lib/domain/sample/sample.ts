import type { Severity } from "../severity";

export const SAMPLE_FEATURES = [
  { slug: "pre-order", side: "both", declares: ["POST /orders", "GET /orders/{id}"] },
  { slug: "baking-list", side: "both", declares: ["GET /baking-list"] },
  { slug: "pickup-reminder", side: "backend", declares: [] },
] as const;
type FeatureSlug = (typeof SAMPLE_FEATURES)[number]["slug"];

type Placing = {
  severity: Severity;
  returnTo: { feature: FeatureSlug; gate: number };
  foundIn?: FeatureSlug;
  path?: string;
  line?: number;
};

export const SAMPLE_FINDINGS = {
  strangersOrder: { severity: "high", returnTo: { feature: "pre-order", gate: 8 }, path: "api/orders.ts", line: 58 },
  oversold: { severity: "high", returnTo: { feature: "pre-order", gate: 6 }, foundIn: "baking-list" },
  sentTwice: {
    severity: "medium",
    returnTo: { feature: "pickup-reminder", gate: 7 },
    path: "jobs/remind.ts",
    line: 17,
  },
  noRateLimit: { severity: "medium", returnTo: { feature: "pre-order", gate: 8 }, path: "api/orders.ts", line: 12 },
  blankList: { severity: "low", returnTo: { feature: "baking-list", gate: 15 } },
  vagueCutOff: { severity: "low", returnTo: { feature: "baking-list", gate: 1 } },
} satisfies Record<string, Placing>;
export type SampleFinding = keyof typeof SAMPLE_FINDINGS;

export const SAMPLE_PATH_RULES = [
  { pattern: "api/orders*", feature: "pre-order" },
  { pattern: "jobs/", feature: "pickup-reminder" },
] as const;

export const SAMPLE_SCANS = {
  baseline: { rule: "weak-password-hash", level: "warning", path: "staff/passwords.ts", line: 9 },
  branch: { rule: "personal-data-in-log", level: "warning", path: "jobs/remind.ts", line: 31 },
};
export type SampleScan = keyof typeof SAMPLE_SCANS;

/** Made last, so a sample that lacks it is half made. */
export const LAST_HEIST = "subscription";

export const IMPORTED_HEIST = "1-0-0";

/** The features of the earlier release, and the last gate that its records show as passed. */
export const IMPORTED_FEATURES = [
  { slug: "todays-bread", passed: 17 },
  { slug: "allergens", passed: 7 },
] as const;
export type ImportedSlug = (typeof IMPORTED_FEATURES)[number]["slug"];

type FindingText = { title: string; evidence: string };

/** The words of the sample project, in one language. */
export interface SampleText {
  project: string;
  constitution: string;
  convention: { title: string; text: string };
  /** Stands wherever a checker would say what it saw. */
  madeUp: string;
  dossier: string;
  scouted: { title: string; objective: string };
  adopted: { title: string; objective: string };
  grilled: { title: string; dossier: string };
  /** Given with the signature. Like the tolerance's reason, it says that the person did not choose it. */
  signed: string;
  amendment: string;
  imported: {
    features: Record<ImportedSlug, string>;
    scenario: { steps: string; expected: string };
    auditFinding: FindingText;
    reviewFinding: FindingText;
    sweepFinding: FindingText;
  };
  tokens: { check: string; implement: string };
  features: Record<FeatureSlug, { title: string; criteria: string[] }>;
  findings: Record<SampleFinding, FindingText>;
  request: { reason: string; control: string };
  tolerance: { reason: string; control: string };
  comment: string;
  scans: Record<SampleScan, string>;
  note: { title: string; text: string };
}
