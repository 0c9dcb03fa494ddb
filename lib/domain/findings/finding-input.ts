import { z } from "zod";
import { GATES } from "../gates/gates";
import { Id, line, MOST_PROSE_CHARACTERS, OptionalProse, Prose, refusing, Slug } from "../input";
import { maskSecrets } from "../scans/mask-secrets";
import { MOST_DECIDED_AT_ONCE } from "../tolerance/tolerance";

const isBlank = (value: unknown) => (typeof value === "string" ? value.trim() : (value ?? "")) === "";

/** Left out, null and blank all come out as null. */
export const optional = <S extends z.ZodType>(schema: S) =>
  z
    .preprocess((value: z.input<S> | null | undefined) => (isBlank(value) ? null : value), schema.nullable())
    .default(null);

/** The findings of one action on many. */
export const FindingIds = z.array(Id).min(1).max(MOST_DECIDED_AT_ONCE);

export const Title = line(300);

/** Zod goes on after a failed check, and far longer text is refused as it is. A character may take two units. */
const masked = (text: string) => (text.length > 2 * MOST_PROSE_CHARACTERS ? text : maskSecrets(text));

// Masked on the way in, since nothing can be taken out of the ledger again.
export const MaskedTitle = Title.overwrite(masked);
export const Evidence = Prose.overwrite(masked);
export const OptionalEvidence = OptionalProse.transform((text) => text && maskSecrets(text));

/** People write a feature as `#sign-in`. */
export const FeatureSlug = z
  .string()
  .overwrite((text) => text.trim().replace(/^[#＃]/, ""))
  .pipe(Slug);

export const GateNumber = z.int().min(1).max(GATES.length);

const Destination = z.object({ feature: FeatureSlug, gate: GateNumber });
type GivenDestination = { feature?: string | null; gate?: number | null } | null | undefined;

function lacksPart(given: GivenDestination): boolean {
  return !given || (typeof given === "object" && (isBlank(given.feature) || isBlank(given.gate)));
}

/** Whichever part is missing, the refusal names the rule and the way out. */
export const ReturnTo = z
  .custom<GivenDestination>()
  .superRefine(refusing((given) => (lacksPart(given) ? ["needs-return-gate"] : null)))
  .transform((given): unknown => given)
  .pipe(Destination);
