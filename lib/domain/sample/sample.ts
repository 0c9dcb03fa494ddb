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

/** The finding whose tolerance is requested. */
export const REQUESTED: SampleFinding = "noRateLimit";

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
  dossier: string;
  adopted: { title: string; objective: string };
  grilled: { title: string; dossier: string };
  imported: {
    features: Record<ImportedSlug, string>;
    /** Stands wherever a checker would say what it saw. */
    madeUp: string;
    scenario: { steps: string; expected: string };
    auditFinding: FindingText;
    reviewFinding: FindingText;
  };
  tokens: { check: string; implement: string };
  features: Record<FeatureSlug, { title: string; criteria: string[] }>;
  findings: Record<SampleFinding, FindingText>;
  request: { reason: string; control: string };
  note: { title: string; text: string };
}
