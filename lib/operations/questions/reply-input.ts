import { z } from "zod";
import { Id, OptionalProse } from "@/lib/domain/input";

export const ReplyInput = z.object({
  questionId: Id,
  optionId: Id.nullish().transform((id) => id ?? null),
  text: OptionalProse,
  /** "I don't know". */
  unknown: z
    .boolean()
    .nullish()
    .transform((unknown) => unknown ?? false),
});
