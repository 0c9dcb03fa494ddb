import type { MainStep, StepStatus } from "@/lib/domain/acceptance/steps";

// How a step went, from the folded words of its result. It passed only if they say so, and nothing in them casts doubt.

export type Status = Exclude<StepStatus, "running">;

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"));

const SOME = /(?<![\d.])[1-9][\d,]{0,9} ?(?:件 ?)?/.source;
const CALLED_RED = /^[^a-z\d]{0,4}(?:fail(?:ed|ing|ure|s)?\b|red\b|ng\b|失敗(?!な|は|[: ]{0,2}0)|不合格)|❌|✗|✘|🔴/;
const RED = anyOf(
  CALLED_RED,
  new RegExp(`${SOME}(?:tests? |suites? )?(?:fail|error|失敗)`),
  /(?:failed|failures|errors|失敗): ?[1-9]|失敗 ?[1-9]|exit(?:ed| code)? [1-9]/,
);
const LACKED =
  /\b(?:lack|missing|unavailable|down\b|failed|partial|not (?:available|ready|up\b)|(?:could|did|would|does|can?) ?n[o']t (?:be )?(?:start|come|boot|brought))|起動(?:でき|せず|しな)|不足|失敗/;

const WENT_WELL = anyOf(
  new RegExp(`${SOME}(?:[a-z\\d]{1,12} )?(?:tests?|specs?|scenarios?)\\b`),
  /\b(?:pass(?:ed|es|ing)?|ok|green|clean|succe(?:ss|ssful|eded)|done|completed?|exit(?:ed| code)? 0)\b/,
  /合格|成功|通過|完了|実[施行]済|問題なし|✅|✓|✔|🟢/,
);
const REVIEWED =
  /\b(?:\d{1,6}|no) (?:[a-z]{1,12} )?(?:findings?|issues?)\b|findings: ?\d|\b(?:reviewed|approved)\b|^(?:scoped|full) mode\b|指摘は? ?(?:\d|なし)|\d ?件の指摘/;
const SIGNS: Record<MainStep, RegExp> = {
  environment: anyOf(WENT_WELL, /\b(?:ready|healthy|up|running|started)\b|起動(?:済|した)/),
  suites: WENT_WELL,
  scenarios: anyOf(WENT_WELL, /[1-9]\d{0,5} ?(?:件|本|シナリオ)/),
  review: anyOf(WENT_WELL, REVIEWED),
  ux: anyOf(WENT_WELL, REVIEWED),
};

const BROKE_OFF = /\b(?:aborted|crashed|cancell?ed|interrupted|killed|timed out)\b|中断|中止|タイムアウト/;
const DOUBT = anyOf(
  /\b(?:not|never|cannot|unable|none|nothing)\b|n't\b|\bno (?:equipped|delegate|reviewer|tests?)|\?/,
  /\b(?:skipped|omitted|deferred|pending|partial(?:ly)?|incomplete|unavailable|blocked|n\/a|out of scope|fail(?:ed|ing|s)?)\b/,
  /\b(?:todo|tbd|planned|assumed|expected|should|would|will|to be|in progress)\b/,
  /(?<![\d,.])0 ?(?:件 ?)?(?:tests|passed|scenarios|成功|合格)|(?:passed|tests): ?0\b/,
  /未[実着完確検通]|不[合成要]|せず|ていない|しな[いか]|でき[なずま]|ません|実[施行]なし|スキップ|省略|対象外|保留|予定/,
);
/** A later clause that speaks of the step itself, and not of something beside it. */
const TAKEN_BACK =
  /^(?:but )?(?:(?:the |this )?(?:review|step|suites?|tests|it) )?(?:(?:was|were|did|could) ?)?(?:(?:not|never|n't) (?:be |actually |yet )?(?:run|ran|executed|performed|reviewed)|skipped|blocked|todo|未実[施行])/;
const SHARE = /(?<![\d/])(\d{1,9})(?: ?\/ ?| (?:out )?of )(\d{1,9})(?![\d/])/g;

/** Beside a pass, these take nothing from it. */
const HARMLESS = /\b(?:0|none|nothing) (?:failed|failing|skipped)\b|\bfailed: ?0\b|\d (?:skipped|pending|todo)\b/g;
/** The scenarios step writes them. Running them is the review's work. */
const ONLY_LISTED = /(?<=\d scenarios?\b.{0,200})\b(?:none|not) (?:executed|run)\b/g;
/** The part of a review that drives the product, which its skill numbers 4. Only a live run needs it. */
const LIVE_PART_LEFT = /(?:(?:gate|phase) 4|live)\b[^,;.]{0,30}?(?:not run|did not|didn't|skipped)/;

/** A result's opening clause says how it went. What follows explains, and often names what did not happen. */
const clausesOf = (result: string) => result.split(/[;。] ?|\. | [—–-] /);

/** For a row that is none of the five steps, such as a lint or a build. */
export const isRed = (result: string) => RED.test(result);

export function statusOf(step: MainStep, delegate: string, words: string, live: boolean): Status {
  const result = words.replaceAll("’", "'");
  if (step === "review" && live && LIVE_PART_LEFT.test(result)) return "incomplete";
  const own = result
    .replace(step === "review" ? LIVE_PART_LEFT : "", "")
    .replace(step === "scenarios" ? ONLY_LISTED : "", "");
  const [clause = "", ...later] = clausesOf(own.replace(HARMLESS, ""));
  if (step === "environment" && LACKED.test(clause)) return "lacked";
  // A judge's counts may be of anything, such as scenarios for errors.
  if (step === "suites" ? RED.test(result) : CALLED_RED.test(clause)) return "failed";
  const doubted =
    DOUBT.test(clause) ||
    BROKE_OFF.test(result) ||
    /none equipped/.test(delegate) ||
    later.some((one) => TAKEN_BACK.test(one));
  const shares = [...clause.matchAll(SHARE)];
  if (doubted || shares.some(([, part, whole]) => part !== whole || Number(part) === 0)) return "incomplete";
  return shares.length > 0 || SIGNS[step].test(clause) ? "passed" : "incomplete";
}
