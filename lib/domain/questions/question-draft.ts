import { z } from "zod";
import { Citation } from "../grilling/citation";

/** The first four are the idea step's, in the order in which they are asked. */
export const TOPICS = ["problem-framing", "hidden-assumption", "scope", "analogue", "design", "risk"] as const;
export type Topic = (typeof TOPICS)[number];
export const IDEA_TOPICS: readonly Topic[] = TOPICS.slice(0, 4);

const OptionDraft = z.object({
  label: z.string().trim().describe("1 to 5 words; at most 16 characters if it holds Japanese."),
  description: z.string().trim().max(600).describe("What choosing this option means."),
  recommendedBecause: z
    .string()
    .trim()
    .max(600)
    .nullable()
    .describe("Why you recommend this option. Null on all options but at most one."),
});

/** A question as an agent hands it in. Its rules are in `check-question.ts`. */
export const QuestionDraft = z.object({
  key: z.string().trim().min(1).max(80).describe("A short name for the point, not used before in this Grilling."),
  topic: z.enum(TOPICS),
  prompt: z.string().trim().min(1).max(600).describe("Exactly one question."),
  context: z.string().trim().max(2000).nullable().describe("Why it matters. Statements only."),
  evidence: z.array(Citation).max(4),
  options: z.array(OptionDraft).describe("2 to 4 options."),
  urgent: z.boolean().describe("True puts it ahead of the questions that already wait."),
});
export type QuestionDraft = z.infer<typeof QuestionDraft>;
