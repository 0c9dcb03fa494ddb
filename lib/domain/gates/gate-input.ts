import { z } from "zod";
import { Evidence, FeatureSlug, GateNumber, MaskedTitle, optional } from "../findings/finding-input";
import { Id, line, maybe, orElse, Slug } from "../input";
import { SEVERITIES } from "../severity";
import type { Gate } from "./gates";

/** A number, or its digits from an address. */
export const GivenGate = z
  .preprocess(
    (given: number | string) => (typeof given === "string" && /^\d+$/.test(given) ? Number(given) : given),
    GateNumber,
  )
  .transform((gate) => gate as Gate);

export const FeatureAddress = z.object({ project: Slug, feature: Slug });
export const GateAddress = FeatureAddress.extend({ gate: GivenGate });

/** `through` is the last of several consecutive gates. */
export const GateSpan = GateAddress.extend({ through: maybe(GivenGate) });

export const VerdictInput = GateSpan.extend({
  /** Doubt is "not met". */
  met: z.preprocess((given: boolean | "unsure") => (given === "unsure" ? false : given), z.boolean()),
  evidence: Evidence,
  /** The submissions that the checker looked at. */
  submissionId: maybe(Id),
  submissionIds: maybe(z.array(Id).max(18)),
  /** Of the specification that the owner read. Only gates 1 and 2 compare it. */
  specificationDigest: maybe(line(64)),
  /** The key of the snapshot that the checker read. */
  snapshot: maybe(line(4000)),
  returnTo: maybe(z.object({ feature: optional(FeatureSlug), gate: GivenGate })),
  title: optional(MaskedTitle),
  severity: orElse(z.enum(SEVERITIES), "medium"),
});
