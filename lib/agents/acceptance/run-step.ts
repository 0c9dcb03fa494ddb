import type { Gap } from "@/lib/domain/acceptance/answers";
import type { AcceptanceRecord, StepResult } from "@/lib/domain/acceptance/record";
import type { StepName } from "@/lib/domain/acceptance/steps";
import type { Following } from "@/lib/domain/commands/command";
import type { RunConfig } from "@/lib/domain/commands/config";
import type { Language } from "@/lib/domain/language";
import { refuse } from "@/lib/domain/refusal";
import type { StepEnding } from "@/lib/operations/acceptance/record-step";
import { runSuite } from "@/lib/workspace/commands/run-suite";
import type { LiveBrowser } from "@/lib/workspace/live/browser";
import type { Live } from "@/lib/workspace/live/with-environment";
import { judgeHere } from "./judge-here";

export interface Workplace {
  config: RunConfig;
  language: Language;
  following: Required<Following>;
  /** Null while no environment is up. */
  live: Live | null;
  /** Stores what the running step has found so far, which a cancellation or a restart then cannot erase. */
  keep(result: StepResult): Promise<void>;
}

/** The plan was made for other settings. Going on would pass something that nothing drove. */
const changed = () => refuse("commands-changed");

/** Axe's silence about a page that it did not check is no pass. */
async function checkPages(browser: LiveBrowser): Promise<StepResult> {
  const { violations: axe, unscanned } = await browser.axe();
  const { scanned } = browser.coverage();
  const gaps = unscanned.map(({ role, path }): Gap => {
    if (path === null) return { kind: "unscanned-role", subject: role ?? "" };
    return { kind: "unscanned", subject: role === null ? path : `${path} (${role})` };
  });
  return { axe, scanned, gaps: scanned.length > 0 ? gaps : [...gaps, { kind: "unread", subject: "axe" }] };
}

/** Runs one step here, and says what it found. Whether that is a pass is worked out where it is recorded. */
export async function runStep(run: AcceptanceRecord, step: StepName, place: Workplace): Promise<StepEnding> {
  const { config, language, following, live } = place;
  switch (step) {
    case "environment":
      return { result: { environment: live?.environment ?? changed() } };
    case "suites": {
      const suites = [];
      for (const repository of run.snapshot ?? changed()) {
        suites.push(await runSuite(repository, config, following));
        await place.keep({ suites });
      }
      return { result: { suites } };
    }
    case "end-to-end":
      return { result: { endToEnd: (await live?.runEndToEnd()) ?? changed() } };
    case "axe":
      return { result: await checkPages(live?.browser ?? changed()) };
    default: {
      if (run.features.length === 0) return { result: { cause: { code: "nothing-built" } } };
      const driven = run.live && step !== "scenarios";
      const browser = driven ? (live?.browser ?? null) : null;
      if (driven && !browser && !run.plan["end-to-end"]) changed();
      return judgeHere(run, step, { language, browser, signal: following.signal });
    }
  }
}
