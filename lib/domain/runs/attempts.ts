import type { Problem } from "../problem";
import { type Failure, mayPass } from "./failure";

const MOST_REPAIRS = 2;
const MOST_RETRIES = 3;
const LONGEST_WAIT_SECONDS = 120;

export interface PastAttempt {
  /** `sent-back`, `paused`, or a failure's code. */
  outcome: string | null;
  problems: Problem[] | null;
}

const isQuotation = ({ code }: Problem) => code === "quotation";

/** A quotation goes back once. If it stays wrong, it is shown as unverified. No other broken rule gets through. */
export function afterOutput(
  problems: Problem[],
  past: PastAttempt[],
  mendsFreely = false,
): "accept" | "send-back" | "fail" {
  const sentBack = past.filter(({ outcome }) => outcome === "sent-back");
  const isLast = !mendsFreely && sentBack.length >= MOST_REPAIRS;
  const hadChance = isLast || sentBack.some((attempt) => attempt.problems?.some(isQuotation));
  if (problems.length === 0 || (hadChance && problems.every(isQuotation))) return "accept";
  return isLast ? "fail" : "send-back";
}

/** The seconds to wait before the next attempt, or null when there is to be none. */
export function waitAfter(failure: Failure, past: PastAttempt[]): number | null {
  const faults = past.filter(({ outcome }) => outcome !== "sent-back" && outcome !== "paused").length;
  const seconds = failure.retryAfterSeconds ?? 2 ** faults;
  return mayPass(failure) && faults < MOST_RETRIES && seconds <= LONGEST_WAIT_SECONDS ? seconds : null;
}
