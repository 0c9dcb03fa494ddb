import type { Gate } from "../gates/gates";
import { type Change, moveToPhase } from "../heists/change";
import { requireActive } from "../heists/lifecycle";
import { withdrawWaiting } from "../questions/queue";
import { stopRuns } from "../runs/heist-runs";
import type { AcceptanceRecord, Commits, JudgedFeature } from "./record";
import type { Verdict } from "./steps";

/** `new-code` and `new-work` are sweeps that passed, and that are void. */
export type SweepState = Verdict | "none" | "running" | "new-code" | "new-work";

/** What stands between a heist and its closing. */
export interface Closing {
  features: number;
  /** With `heist` where another heist answers for it. */
  unfinished: { feature: string; gate: Gate; heist?: string }[];
  blocked: { feature: string; count: number }[];
  sweep: { state: SweepState; number: number | null };
  /** As the last sweep found them. */
  unmerged: Unmerged[];
  amendment: boolean;
}

export const CLOSING_ITEMS = ["features", "findings", "sweep", "merged", "amendment"] as const;

export function missingFrom({ features, unfinished, blocked, sweep, unmerged, amendment }: Closing) {
  const lacks = {
    features: features === 0 || unfinished.length > 0,
    findings: blocked.length > 0,
    sweep: sweep.state !== "passed",
    merged: unmerged.length > 0,
    amendment,
  };
  return CLOSING_ITEMS.filter((item) => lacks[item]);
}

export interface Unmerged {
  feature: string;
  repository: string;
}

export const unmergedIn = (features: JudgedFeature[]): Unmerged[] =>
  features.flatMap(({ slug, merge }) => merge?.missingFrom.map((repository) => ({ feature: slug, repository })) ?? []);

export const sameCode = (one: Commits, other: Commits) =>
  one.length === other.length &&
  one.every(({ id, commit }) => other.some((it) => it.id === id && it.commit === commit));

/** With no repository to compare, a submission or a fix is the only sign of new code. */
export function sweepState(
  sweep: Pick<AcceptanceRecord, "verdict" | "snapshot" | "features"> | null,
  now: { code: Commits; built: JudgedFeature[]; judgedCode: { featureId: string; commits: Commits }[] },
): SweepState {
  if (sweep?.verdict !== "passed") return sweep ? (sweep.verdict ?? "running") : "none";
  if (!sameCode(sweep.snapshot ?? [], now.code)) return "new-code";
  const judged = ({ id, side, criteria, declares, workId }: JudgedFeature) =>
    JSON.stringify([id, side, criteria, declares, sweep.snapshot ? null : workId]);
  const swept = new Set(sweep.features.map(judged));
  // Gates that were met since, on other commits, accepted work that the sweep never looked for.
  const lookedFor = now.judgedCode.every(({ featureId, commits }) => {
    const feature = sweep.features.find(({ id }) => id === featureId);
    const seen = [...now.code, ...(feature?.merge?.commits ?? [])];
    const attached = commits.filter(({ id }) => now.code.some((it) => it.id === id));
    return !feature || attached.every((one) => seen.some((it) => sameCode([it], [one])));
  });
  return lookedFor && now.built.every((feature) => swept.has(judged(feature))) ? "passed" : "new-work";
}

export function close(change: Change, sweep: number | null): void {
  requireActive(change.heist);
  stopRuns(change, "closed");
  withdrawWaiting(change, "closed");
  moveToPhase(change, "sweep");
  change.heist.status = "closed";
  change.events.push({ kind: "heist.closed", data: { sweep } });
}
