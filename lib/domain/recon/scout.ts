import { z } from "zod";
import { evidenceChecker } from "../grilling/check-evidence";
import { type CheckedCitation, Citation } from "../grilling/citation";
import type { Language } from "../language";
import { type Problem, shapeProblems } from "../problem";
import type { RepositoryBrief } from "../repositories/snapshot";

export interface ScoutBrief extends RepositoryBrief {
  role: "scout";
  language: Language;
  objective: string;
  constitution: string;
  /** The dossier as it stands, when the Don asks for more. Otherwise empty. */
  dossier: string;
  /** What more the Don wants. */
  request: string | null;
}

const Point = z.object({
  text: z.string().trim().min(1).max(800).describe("One statement, in plain text."),
  evidence: Citation.nullable().describe("The words that show it. Null for what you know from memory or infer."),
});
const points = (about: string) => z.array(Point).max(30).describe(about);

const SECTION_SCHEMAS = {
  codebase: points("What the repositories hold that bears on the objective. Empty with no repository."),
  tests: points("What is tested, with what, and what is not."),
  dependencies: points("Libraries and services that the work will rest on."),
  users: points("Who it is for."),
  problem: points("What goes wrong for them today."),
  success: points("What would show that it worked."),
  assumptions: points("What must be true for the idea to work, and nobody has said."),
  analogues: points('Existing products or practices, each as "Name: what it shows".'),
  priorArt: points("Known patterns and standards that apply."),
  constraints: points("Law, platform, money or time that limits the work."),
  risks: points("What could make it fail."),
  scope: points("What a first version should do."),
  outOfScope: points("What it should leave out."),
};
export type Section = keyof typeof SECTION_SCHEMAS;
export const SECTIONS = Object.keys(SECTION_SCHEMAS) as Section[];

export const ScoutOutput = z.object({
  summary: z.string().trim().min(1).max(2000).describe("For the Don: what you looked at, and what matters most."),
  ...SECTION_SCHEMAS,
});
export type ScoutOutput = z.infer<typeof ScoutOutput>;

export type CheckedPoint = { text: string; evidence: CheckedCitation | null };
export type Scouting = { role: "scout"; summary: string; sections: Record<Section, CheckedPoint[]> };

/** Only a quotation that was found vouches for a point. The scout cannot mark anything verified by itself. */
export const isVerified = ({ evidence }: CheckedPoint) => evidence?.standing === "verified";

export function checkScouting(brief: ScoutBrief, raw: unknown): { output: Scouting | null; problems: Problem[] } {
  const parsed = ScoutOutput.safeParse(raw);
  if (!parsed.success) return { output: null, problems: shapeProblems(parsed.error) };
  // An earlier draft is no source, or a guess in it could be quoted into a fact.
  const { check, problems } = evidenceChecker({ ...brief, dossier: brief.request ?? "", answers: [] });
  const checked = (section: Section) =>
    parsed.data[section].map(({ text, evidence }, index) => ({
      text,
      evidence: check(evidence ? [evidence] : [], `${section}.${index}`)[0] ?? null,
    }));
  const sections = Object.fromEntries(SECTIONS.map((name) => [name, checked(name)])) as Scouting["sections"];
  return { output: { role: "scout", summary: parsed.data.summary, sections }, problems };
}
