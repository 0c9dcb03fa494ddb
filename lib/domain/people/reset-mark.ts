import { DAY_MS } from "../days";

const MARKED_DAYS = 30;

/** The ledger's kinds for a reset: as it happens, and as told to a project that the account joins later. */
export const RESET_KINDS = { now: "member.password-reset", earlier: "member.reset-earlier" } as const;

/** An admin, named in `by`, chose the account's password at this moment, and so could have signed in as its holder. */
export type ResetMark = { at: Date; by: string };

const DECISIONS = [
  "tolerance.proposed",
  "tolerance.granted",
  "tolerance.refused",
  "tolerance.revoked",
  "finding.proposed",
];

/** Whether an entry is a decision about a tolerance, or either person's part in a downgrade or refutation that takes two. */
export const isDecision = ({ kind, data }: { kind: string; data: { seconds?: string | null } }) =>
  DECISIONS.includes(kind) || Boolean(data.seconds);

export type Reset = ResetMark & { firstDecisionAt: Date | null };

/**
 * The reset that shows beside a decision: beside the account's first in the project, however late that comes, and its
 * others for 30 days from then. A new password does not end it, since the admin could have chosen that one too.
 */
export function markFor(resets: readonly Reset[], decidedAt: Date): ResetMark | null {
  const [latest] = resets.filter(({ at }) => at <= decidedAt).sort((a, b) => b.at.getTime() - a.at.getTime());
  if (!latest) return null;
  const sinceFirst = decidedAt.getTime() - (latest.firstDecisionAt ?? decidedAt).getTime();
  return sinceFirst <= MARKED_DAYS * DAY_MS ? { at: latest.at, by: latest.by } : null;
}
