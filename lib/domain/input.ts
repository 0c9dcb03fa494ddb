import { z } from "zod";
import { checkedText } from "./checked-text";
import { type Refusal, type RefusalCode, refuse } from "./refusal";

export const MOST_PROSE_CHARACTERS = 20_000;
export const MOST_DOCUMENT_BYTES = 2 * 1024 * 1024;

type Fault = [RefusalCode, Refusal["values"]?] | null;

/** A check whose failure is one of our refusals. */
export function refusing<T>(faultOf: (value: T) => Fault) {
  return (value: T, context: z.RefinementCtx) => {
    const fault = faultOf(value);
    if (fault) context.addIssue({ code: "custom", message: fault[0], params: { code: fault[0], values: fault[1] } });
  };
}

function overLimit(code: RefusalCode, limit: number, actual: number): Fault {
  return actual > limit ? [code, { limit, actual }] : null;
}

// Postgres stores neither NUL nor half a surrogate pair.
const Text = z
  .string()
  .overwrite((text) => text.toWellFormed())
  .superRefine(refusing((text) => (text.includes("\0") ? ["not-text"] : null)));

const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/u;

/** Text in which nothing can be seen is blank. */
const Visible = Text.overwrite((text) => (VISIBLE.test(text) ? text : ""));

const present = refusing((text: string) => (text === "" ? ["required"] : null));

/** Without making a list of them, which for a long text would take many times its size. */
function countCharacters(text: string): number {
  let count = 0;
  for (const _ of text) count++;
  return count;
}

const characters = (code: RefusalCode, limit: number) =>
  refusing((text: string) => (text.length > limit ? overLimit(code, limit, countCharacters(text)) : null));

export const oneLine = (text: string) => text.replace(/\s+/g, (gap) => (/^[ \u3000]+$/.test(gap) ? gap : " "));

/** A name or a title: one line, never empty. */
export const line = (limit: number) =>
  Visible.trim()
    // Far longer text is refused as it is, since tidying it would take many times its size.
    .overwrite((text) => (text.length > MOST_PROSE_CHARACTERS ? text : oneLine(text)))
    .superRefine(present)
    .superRefine(characters("too-long", limit))
    .meta({ minLength: 1, maxLength: limit });

const MaybeEmptyProse = Visible.trim()
  .superRefine(characters("too-large", MOST_PROSE_CHARACTERS))
  .meta({ maxLength: MOST_PROSE_CHARACTERS });

/** An answer, a reason, evidence. */
export const Prose = MaybeEmptyProse.superRefine(present).meta({ minLength: 1 });

/** Left out, null and blank all come out as null. */
export const OptionalProse = MaybeEmptyProse.nullish().transform((text) => text || null);

/** A dossier or a constitution, kept as it was given. */
export const Document = Text.superRefine(
  refusing((text) => overLimit("too-many-bytes", MOST_DOCUMENT_BYTES, new TextEncoder().encode(text).length)),
).describe("Markdown, of at most 2 MB.");

/** A field that may be left out. Null counts as left out. */
export const maybe = <S extends z.ZodType>(schema: S) => schema.nullish().transform((value) => value ?? undefined);

/** The same, with the value that it then takes. */
export const orElse = <S extends z.ZodType>(schema: S, usual: NonNullable<z.output<S>>) =>
  schema.nullish().transform((value) => value ?? usual);

export const Id = line(100);

const SLUG = /^[a-z0-9][a-z0-9_-]{0,63}$/;

export const Slug = z
  .string()
  .superRefine(refusing((text) => (SLUG.test(text) ? null : ["not-a-slug"])))
  .meta({ pattern: SLUG.source });

function faultIn(issue: z.core.$ZodIssue): NonNullable<Fault> {
  switch (issue.code) {
    case "custom":
      return issue.params?.code ? [issue.params.code, issue.params.values] : ["invalid"];
    case "invalid_type":
      return (issue.input ?? null) === null ? ["required"] : ["wrong-type", { expected: issue.expected }];
    case "invalid_value":
      return (issue.input ?? "") === "" ? ["required"] : ["not-one-of", { allowed: issue.values.join(", ") }];
    case "invalid_format":
      if (issue.format === "datetime") return ["not-a-moment"];
      return [issue.format === "email" ? "not-an-email" : issue.format === "date" ? "not-a-date" : "invalid"];
    case "too_big":
    case "too_small": {
      const big = issue.code === "too_big";
      const limit = Number(big ? issue.maximum : issue.minimum);
      const { input } = issue;
      if (typeof input === "string") return [big ? "too-long" : "too-short", { limit, actual: input.length }];
      if (Array.isArray(input)) return [big ? "too-many" : "too-few", { limit, actual: input.length }];
      return [big ? "above-limit" : "below-limit", { limit, actual: String(input) }];
    }
    default:
      return ["invalid"];
  }
}

/** Refuses the first fault with its field, the limit and the actual value. */
export function parseInput<S extends z.ZodType>(schema: S, raw: unknown): z.output<S> {
  const parsed = schema.safeParse(checkedText(raw), { reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const [code, values] = issue ? faultIn(issue) : (["invalid"] as const);
  return refuse(code, { ...values, field: issue?.path.join(".") || "body" });
}
