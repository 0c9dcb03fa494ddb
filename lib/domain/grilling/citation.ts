import { z } from "zod";

export const Citation = z.object({
  source: z
    .enum(["dossier", "constitution", "answer", "file", "fact"])
    .describe("Where the evidence stands. The objective counts as dossier. A fact is your own technical claim."),
  quote: z.string().trim().min(1).max(1000).describe("Words copied exactly from the source, or the fact itself."),
  answer: z.number().int().nullable().describe("The answer's number when the source is an answer, otherwise null."),
  path: z.string().trim().max(1000).nullish().describe("For a file, its repository-name/path. Otherwise null."),
});
export type Citation = z.infer<typeof Citation>;

/** `claim` is a technical fact: nothing can check it, so it is shown as the agent's own word. */
type Standing = "verified" | "unverified" | "claim";
export type CheckedCitation = Citation & { standing: Standing };
