import { say } from "@/bin/system/launch-error.mjs";
import type { Bench, Figures } from "./harness/bench";
import { memoryOf } from "./harness/server";
import { pageTimes } from "./page-times";
import { queryCounts, scriptWeight } from "./page-weight";
import { openSite } from "./site";
import { verification } from "./verification";

/** All that needs the usual and the large project, which take most of the time to seed. */
export async function pages(bench: Bench): Promise<Figures> {
  const usual = await openSite(bench, "usual");
  const large = await openSite(bench, "large");
  say("Timing the pages…");
  const times = await pageTimes(usual, large);
  const weights = {
    memoryMb: memoryOf(large.server),
    conversationScriptKb: await scriptWeight(large),
    ...(await queryCounts(bench, large)),
  };
  say("Verifying the ledgers…");
  const [short, long] = [await verification(usual), await verification(large)];
  return {
    ...times,
    ...weights,
    verifiedPerSecond: long.perSecond,
    verifyUsualMb: short.megabytes,
    verifyLargeMb: long.megabytes,
  };
}
