import type { EnvironmentResult } from "./environment";
import type { SuiteResult, TestOutcome } from "./suite";

export type TrialResult =
  | { suite: Omit<SuiteResult, "commands"> }
  | { environment: Omit<EnvironmentResult, "commands">; endToEnd: TestOutcome | null }
  /** The server failed or died while it ran. */
  | { lost: true };

/** An admin's try of the saved commands. It counts for no gate. */
export interface Trial {
  id: string;
  /** Null for the live environment. */
  repository: string | null;
  startedAt: string;
  output: string;
  /** Null while it runs. */
  result: TrialResult | null;
}
