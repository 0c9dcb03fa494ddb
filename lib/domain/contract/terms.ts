import { z } from "zod";
import { SIDES } from "../features/feature";
import { FeatureSlug, optional, Title } from "../findings/finding-input";
import { RISKS } from "../grilling/outputs";
import { line, OptionalProse, Prose } from "../input";

export const REQUIREMENT_KINDS = ["functional", "non-functional"] as const;
export type RequirementKind = (typeof REQUIREMENT_KINDS)[number];

export const LONGEST_LINE = 2000;
export const MOST_LINES = 200;
export const MOST_FEATURES = 60;

const Line = line(LONGEST_LINE);
const Lines = z.array(Line).max(MOST_LINES);

/** What the Don may edit. All of it is plain text. A missing number or slug is filled in. */
export const GivenTerms = z.object({
  summary: Prose,
  objective: Prose,
  requirements: z
    .array(z.object({ id: optional(line(20)), kind: z.enum(REQUIREMENT_KINDS), text: Line }))
    .min(1)
    .max(MOST_LINES),
  features: z
    .array(
      z.object({
        slug: optional(FeatureSlug),
        title: Title,
        side: z.enum(SIDES),
        criteria: Lines.min(1),
        declares: Lines,
      }),
    )
    .min(1)
    .max(MOST_FEATURES),
  outOfScope: Lines,
  risks: z.array(z.object({ title: Line, risk: z.enum(RISKS), mitigation: OptionalProse })).max(MOST_LINES),
  assumptions: Lines,
  rules: Lines,
});
export type GivenTerms = z.output<typeof GivenTerms>;

export type Requirement = GivenTerms["requirements"][number] & { id: string };
export type ContractFeature = GivenTerms["features"][number] & { slug: string };
export type Terms = Omit<GivenTerms, "requirements" | "features"> & {
  requirements: Requirement[];
  features: ContractFeature[];
};

/** A text made to fit one of the terms' lines. */
export function asLine(text: string, most = LONGEST_LINE): string {
  const flat = text.replace(/[^\S\u3000]+/g, " ").trim();
  return flat.length <= most ? flat : `${flat.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
