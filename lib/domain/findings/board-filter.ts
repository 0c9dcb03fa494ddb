import { z } from "zod";
import { GATES } from "../gates/gates";
import { line, Slug } from "../input";
import { SEVERITIES } from "../severity";
import { STATUS_FILTERS } from "./board-view";
import { SOURCES } from "./finding";
import { FeatureSlug, optional } from "./finding-input";

// These come from an address, so numbers arrive as text.
const counting = (most: number) => z.coerce.number<string | number>().int().min(1).max(most);

export const BoardFilter = z.object({
  heist: optional(Slug),
  q: optional(line(200)),
  severity: optional(z.enum(SEVERITIES)),
  /** Without it, the findings that still stand. */
  status: optional(z.enum(STATUS_FILTERS)),
  feature: optional(FeatureSlug),
  source: optional(z.enum(SOURCES)),
  /** A member's id, `me` or `none`. */
  assignee: optional(line(100)),
  gate: optional(counting(GATES.length)),
});
export type BoardFilter = z.output<typeof BoardFilter>;

export const PageNumber = counting(1_000_000).default(1);

export const NumberedPage = PageNumber.meta({
  deprecated: true,
  description: "New rows shift its pages. Use `cursor`.",
});
