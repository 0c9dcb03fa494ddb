import { z } from "zod";
import type { FindingStatus } from "../findings/finding";
import { FeatureSlug, optional } from "../findings/finding-input";
import type { Gate } from "../gates/gates";
import { line, Slug } from "../input";
import { SEVERITIES, type Severity } from "../severity";
import type { Decider } from "./tolerance";

/** `renewed` was replaced by a later one, and `closed` is about a finding that was resolved or refuted in its term. */
export const TOLERANCE_STATUSES = ["active", "expiring", "expired", "revoked", "lapsed", "renewed", "closed"] as const;
export type ToleranceStatus = (typeof TOLERANCE_STATUSES)[number];

export const IN_FORCE = ["active", "expiring"] as const satisfies ToleranceStatus[];
export const REGISTER_STATUSES = ["in-force", ...TOLERANCE_STATUSES] as const;

export const WARNING_DAYS = 14;
export const ENTRIES_PER_PAGE = 50;

export const RegisterFilter = z.object({
  /** The register as it stood when this day ended in the project's time zone. */
  asOf: optional(z.iso.date()),
  status: optional(z.enum(REGISTER_STATUSES)),
  /** As it was when the tolerance was granted. */
  severity: optional(z.enum(SEVERITIES)),
  /** The id of either decider, or `me`. */
  by: optional(line(100)),
  feature: optional(FeatureSlug),
  heist: optional(Slug),
  q: optional(line(200)),
});
export type RegisterFilter = z.output<typeof RegisterFilter>;

/** One person's part in a tolerance, with the name as it was then. */
export interface Signed {
  decidedBy: Decider & { id: string };
  at: Date;
  reason: string;
}

export interface RegisterEntry extends Signed {
  id: string;
  status: ToleranceStatus;
  /** As it stood when the tolerance was granted. */
  finding: {
    id: string;
    key: string;
    title: string;
    severity: Severity;
    evidence: string;
    path: string | null;
    line: number | null;
    returnTo: { feature: string; gate: Gate };
  };
  /** What had become of the finding at the moment that is asked about. */
  findingAsOf: { severity: Severity; status: Exclude<FindingStatus, "fix-claimed"> };
  control: string | null;
  expiresOn: string;
  expiresAt: Date;
  selfChecked: boolean;
  requestedBy: string | null;
  /** Where it took two people, the first. `decidedBy` is then the second. */
  first: Signed | null;
  /** The tolerance that this one renewed. */
  renews: string | null;
  /** For one that was revoked, lapsed, renewed or closed. A lapse's reason is a code. */
  ended: { at: Date; by: string | null; reason: string | null } | null;
}

export const isInForce = ({ status }: Pick<RegisterEntry, "status">) => IN_FORCE.some((one) => one === status);
