import { z } from "zod";

export const ImplementerOutput = z.object({
  summary: z
    .string()
    .trim()
    .min(1)
    .max(4000)
    .describe("What you changed and why, and what a checker should look at. Or why you changed nothing."),
  finished: z.boolean().describe("True only if the task is done whole, with its tests."),
});
export type ImplementerOutput = z.output<typeof ImplementerOutput>;
