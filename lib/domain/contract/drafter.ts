import { z } from "zod";
import { SIDES } from "../features/feature";
import type { BriefAnswer } from "../grilling/brief";
import type { Conclusions } from "../grilling/conclusions";
import { MOST_PROSE_CHARACTERS, Slug } from "../input";
import type { Language } from "../language";
import { type Problem, shapeProblems } from "../problem";
import type { Surroundings } from "./surroundings";
import { LONGEST_LINE, MOST_FEATURES, MOST_LINES, REQUIREMENT_KINDS } from "./terms";

export interface DrafterBrief extends Surroundings {
  role: "drafter";
  language: Language;
  /** These four are the concluded Grilling's frozen evidence. */
  objective: string;
  dossier: string;
  constitution: string;
  earlierObjections: string[];
  answers: BriefAnswer[];
  conclusions: Conclusions;
  /** Above 1, it is an amendment. */
  version: number;
  /** What the Don wants changed in the newest of the earlier texts. */
  request: string | null;
}

const text = (most: number) => z.string().trim().min(1).max(most);
const lines = z.array(text(LONGEST_LINE)).max(MOST_LINES);

export const DrafterOutput = z.object({
  summary: text(MOST_PROSE_CHARACTERS).describe("For the Don, in plain words: what people will be able to do."),
  objective: text(MOST_PROSE_CHARACTERS),
  requirements: z
    .array(
      z.object({
        id: z.string().nullable().describe("The number that it has in the current text, or null for a new one."),
        kind: z.enum(REQUIREMENT_KINDS),
        text: text(LONGEST_LINE),
      }),
    )
    .min(1)
    .max(MOST_LINES),
  outOfScope: lines,
  features: z
    .array(
      z.object({
        slug: text(64).describe("Lower-case English letters, digits and hyphens, such as sign-in."),
        title: text(300),
        side: z.enum(SIDES),
        criteria: lines.min(1).describe("What someone can observe once it works."),
        declares: lines.describe("The operations, endpoints or commands that it adds or changes."),
      }),
    )
    .min(1)
    .max(MOST_FEATURES),
  note: text(4000).nullable().describe("What you changed, could not do, or assumed. It is not signed."),
});
export type DrafterOutput = z.infer<typeof DrafterOutput>;

function slugProblems({ features }: DrafterOutput): Problem[] {
  return features.flatMap(({ slug }, index): Problem[] => {
    const fault = (message: string): Problem[] => [{ code: "shape", path: `features.${index}.slug`, message }];
    if (!Slug.safeParse(slug).success) return fault(`"${slug}" may hold only a-z, 0-9 and hyphens`);
    const first = features.findIndex((feature) => feature.slug === slug);
    return first < index ? fault(`"${slug}" is the slug of features.${first} too`) : [];
  });
}

export function checkDraft(raw: unknown) {
  const parsed = DrafterOutput.safeParse(raw);
  if (!parsed.success) return { output: null, problems: shapeProblems(parsed.error) };
  return { output: { role: "drafter", draft: parsed.data } as const, problems: slugProblems(parsed.data) };
}
