import { z } from "zod";
import type { FindingStatus } from "../findings/finding";
import { FeatureSlug, optional } from "../findings/finding-input";
import type { Gate } from "../gates/gates";
import { Id, line, Slug } from "../input";
import type { ResetMark } from "../people/reset-mark";
import { maskSecrets } from "../scans/mask-secrets";
import { SEVERITIES, type Severity } from "../severity";
import { dayIn, endOfDay } from "./expiry";
import type { Decider, ExpiryRange } from "./tolerance";

/** `renewed` was replaced by a later one, and `closed` is about a finding that was resolved or refuted in its term. */
export const TOLERANCE_STATUSES = ["active", "expiring", "expired", "revoked", "lapsed", "renewed", "closed"] as const;
export type ToleranceStatus = (typeof TOLERANCE_STATUSES)[number];

export const IN_FORCE = ["active", "expiring"] as const satisfies ToleranceStatus[];
export const REGISTER_STATUSES = ["in-force", ...TOLERANCE_STATUSES] as const;

export const WARNING_DAYS = 14;
export const ENTRIES_PER_PAGE = 50;

const Day = optional(z.iso.date().refine((day) => day >= "1970" && day < "9999"));

export const RegisterFilter = z.object({
  /** The register as it stood when this day ended in the project's time zone. */
  asOf: Day,
  from: Day.describe("Only those that were in force at some time from the start of this day."),
  id: optional(Id).describe("Only this tolerance."),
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
  /** An admin's reset of the account's password, if this decision followed one. */
  reset: ResetMark | null;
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
  ended: { at: Date; by: string | null; reason: string | null; reset: ResetMark | null } | null;
}

/** An entry on the page, with what the reader may do about it now. */
export interface RegisterRow extends RegisterEntry {
  renew: { severity: Severity; expiry: ExpiryRange; needsSecond: boolean; selfChecked: boolean } | null;
  revoke: boolean;
  /** Whether a renewal waits for a second person. */
  awaitsSecond: boolean;
}

/** The whole of a selection, as it is exported. */
export interface RegisterExport {
  project: { slug: string; name: string; timeZone: string };
  /** The day, and the moment in it at which the statuses hold. */
  asOf: string;
  at: Date;
  exportedAt: Date;
  filter: Partial<Omit<RegisterFilter, "asOf">>;
  tolerances: RegisterEntry[];
}

export const EXPORT_FORMATS = ["csv", "json", "sarif"] as const;

/** The last moment of a day. Today is not over, so it is now. */
export function momentOf(day: string, timeZone: string, now: Date): Date {
  return day === dayIn(timeZone, now) ? now : new Date(endOfDay(timeZone, day).getTime() - 1);
}

/** Hides secret values in everything that people wrote. */
export function maskedEntry(entry: RegisterEntry): RegisterEntry {
  const { finding, reason, control, first, ended } = entry;
  return {
    ...entry,
    finding: { ...finding, title: maskSecrets(finding.title), evidence: maskSecrets(finding.evidence) },
    reason: maskSecrets(reason),
    control: control && maskSecrets(control),
    first: first && { ...first, reason: maskSecrets(first.reason) },
    ended: ended && { ...ended, reason: ended.reason && maskSecrets(ended.reason) },
  };
}

export const isInForce = ({ status }: Pick<RegisterEntry, "status">) => IN_FORCE.some((one) => one === status);
