import type { SentAnswer } from "../crowd/dons";

/** What the clients were told had been done, kept outside the processes that are killed. */
export interface Journal {
  heists: string[];
  answers: SentAnswer[];
  /** How many of them went through the page, the one way in which the web process holds a run. */
  pageAnswers: number;
  scans: string[];
  sweeps: string[];
  steps: { runId: string; name: string }[];
  verdicts: { id: string; verdict: string }[];
  /** The paths that each report showed, by its commit, whether or not its import was acknowledged. */
  reports: Map<string, string[]>;
}

export const emptyJournal = (): Journal => ({
  heists: [],
  answers: [],
  pageAnswers: 0,
  scans: [],
  sweeps: [],
  steps: [],
  verdicts: [],
  reports: new Map(),
});

/** How much of each kind of work has been acknowledged. */
export const workIn = ({ answers, scans, sweeps, steps, verdicts }: Journal) => ({
  answers: answers.length,
  imports: scans.length,
  acceptance: sweeps.length + steps.length + verdicts.length,
});

/** The kinds of work that have not moved since `before`. */
export function idleSince(before: ReturnType<typeof workIn>, journal: Journal): string[] {
  const earlier: Record<string, number> = before;
  return Object.entries(workIn(journal)).flatMap(([kind, count]) => (count === earlier[kind] ? [kind] : []));
}
