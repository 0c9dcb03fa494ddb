import { stepsWanted } from "@/lib/domain/acceptance/plan";
import { type MainStep, type StepStatus, type Verdict, verdictOf } from "@/lib/domain/acceptance/steps";
import type { FiledAcceptance, FiledRun } from "@/lib/domain/imports/records";
import { FINDINGS, findingsUnder } from "./findings";
import { blocksOf, fieldsOf, headingOf, type Line, linesOf, sectionOf, textOf } from "./lines";
import { folded, plain } from "./text";

const RUN = /^(?:run|実行|検収) ?#?(\d{1,6})|^第? ?(\d{1,6}) ?回/;
const VERDICT = /^(?:verdict|判定|結果)/;
const WHAT_RAN = /^(?:what ran|steps|実行した|実行内容|実施内容|実施した)/;

const STEP_NAMES: [MainStep, RegExp][] = [
  ["environment", /^(?:environment|env\b|環境)/],
  ["suites", /^(?:unit|tests?\b|suites?\b|単体|ユニット|テスト)/],
  ["scenarios", /^(?:(?:e2e )?scenario|シナリオ)/],
  ["ux", /^(?:ux|ui\/ux|experience)/],
  ["review", /^(?:(?:acceptance )?review|(?:検収|受け入れ)?レビュー)/],
];

const COUNTED =
  /(?<![\d.])[1-9][\d,]{0,9} ?(?:件 ?)?(?:tests? |specs? )?(?:passed|passing|tests|scenarios?|findings?|成功|合格)/;
const RED =
  /^(?:failed|red\b|失敗|不合格)|(?<![\d.])[1-9][\d,]{0,9} ?(?:件 ?)?(?:tests? |suites? )?(?:fail|error|失敗)|(?:failed|failures|失敗): ?[1-9]|exit(?:ed| code)? [1-9]/;
const NOT_RUN =
  /^[—–-]?$|\b(?:not|never|n't) (?:been |yet )?(?:run|ran|executed|performed|done|attempted|invoked|required|requested|in scope|applicable|brought up|available)|could not|\b(?:skipped|omitted|deferred|pending|partial|incomplete|unavailable|n\/a|out of scope|timed out)\b|\bnothing (?:in scope|was|ran)|\bno(?:ne)? (?:equipped|delegate|tests?)|^none$|^0 (?:tests|passed|scenarios)|未実[施行]|実[施行](?:せず|していない|しなかった|でき|なし)|スキップ|省略|対象外|不要/;
const LACKED =
  /\b(?:lack|missing|unavailable|down\b|failed|partial|not (?:available|ready|up\b)|(?:could|did|would|does|can) ?not (?:be )?(?:start|come|boot|brought))|起動(?:でき|せず|しな)|不足|失敗/;
/** The part of a review that drives the product, which its skill numbers 4. Only a live run needs it. */
const LIVE_PART_LEFT = /(?:(?:gate|phase) 4|live)\b[^,;.]{0,30}?(?:not run|did not|skipped)/;
const CLAIMS: [Verdict, RegExp][] = [
  ["lacked-environment", /^(?:lacked|環境不足|環境なし)/],
  ["failed", /^(?:fail|not passed|rejected|不合格|失敗)/],
  ["passed", /^(?:pass|accepted|合格|通過|成功)/],
];

type Status = Exclude<StepStatus, "running">;
const WORST_FIRST: Status[] = ["failed", "lacked", "incomplete", "passed"];

/** A result's opening clause says how it went. What follows explains, and often names what did not happen. */
function statusOf(step: MainStep, delegate: string, result: string, live: boolean): Status {
  if (step === "review" && live && LIVE_PART_LEFT.test(result)) return "incomplete";
  const clause = (step === "review" ? result.replace(LIVE_PART_LEFT, "") : result).split(/[;。]|\. | [—–-] /)[0] ?? "";
  if (step === "environment" && LACKED.test(clause)) return "lacked";
  if (RED.test(step === "suites" ? result : (clause.split(/\d/)[0] ?? ""))) return "failed";
  if (COUNTED.test(clause.split(/\bnot\b|skipped/)[0] ?? "")) return "passed";
  return NOT_RUN.test(clause) || /none equipped/.test(delegate) ? "incomplete" : "passed";
}

function stepsIn(lines: Line[], live: boolean): Map<MainStep, Status> {
  const steps = new Map<MainStep, Status>();
  for (const { text, code } of sectionOf(lines, WHAT_RAN)) {
    if (code || !text.includes("|")) continue;
    const row = text.slice(0, 4000).trim();
    const cells = row.replace(/^\||\|$/g, "").split(/(?<!\\)\|/);
    const [name = "", ...rest] = cells.map(folded);
    const step = STEP_NAMES.find(([, names]) => names.test(name.replace(/^\d\.? ?/, "")))?.[0];
    if (!step) continue;
    const found = [steps.get(step), statusOf(step, rest.at(-2) ?? "", rest.at(-1) ?? "", live)];
    steps.set(step, WORST_FIRST.find((status) => found.includes(status)) ?? "incomplete");
  }
  return steps;
}

function claimIn(lines: Line[]): string {
  const inline = lines.map(({ text }) => /^[#* ]{0,8}(?:verdict|判定)\*{0,2}[:：](.+)/i.exec(text)?.[1]).find(Boolean);
  const source = inline ?? textOf(sectionOf(lines, VERDICT)).trim().split("\n\n")[0] ?? "";
  return plain(source.slice(0, 1000));
}

function runOf(lines: Line[], number: number, feature: string | null): FiledRun {
  const fields = fieldsOf(lines);
  const isSweep = feature === null;
  const live = /^(?:yes|true|はい|あり)/.test(folded(fields.get("live") ?? ""));
  const found = stepsIn(lines, live);
  if (isSweep && !live && found.get("environment") === "passed") found.set("environment", "incomplete");
  const wanted = stepsWanted({ live: live || isSweep, ux: isSweep || found.get("ux") === "failed" });
  const steps = wanted.map((name) => ({ name, status: found.get(name) ?? "incomplete" }));

  const claimed = claimIn(lines);
  const claim = CLAIMS.find(([, words]) => words.test(folded(claimed).replace(/^[^\p{L}]+/u, "")))?.[0];
  const findings = findingsUnder(lines, FINDINGS, feature);
  // An export's steps already say whether their findings were tolerated.
  const sentBack = findings.some(({ id, returnTo }) => id === null && returnTo !== null);
  const computed = verdictOf({ plan: Object.fromEntries(wanted.map((name) => [name, "attested"])), steps });
  let earned = sentBack || claim === "failed" ? "failed" : computed;
  // A record is believed when it says that it fell short.
  if (claim === "lacked-environment" && earned !== "failed") earned = claim;
  if (earned === "passed" && claimed !== "" && (!claim || /\bpartial/i.test(claimed))) earned = "incomplete";

  const lacking = steps.filter(({ status }) => status !== "passed").map(({ name }) => name);
  return { number, claimed, claimsPass: claim === "passed", earned, lacking, findings };
}

const runNumber = (line: Line) =>
  line.depth > 0 &&
  RUN.exec(folded(headingOf(line).slice(0, 40)))
    ?.slice(1)
    .find(Boolean);

/** A file in `.hora/acceptance/<version>/`. Null if it holds no run. `named` is the feature that its file's name gives. */
export function readHoraAcceptance(text: string, named: string | null = null): FiledAcceptance | null {
  const lines = linesOf(text);
  const numbered = blocksOf(lines, (line) => Boolean(runNumber(line)));
  // The oldest records hold one run, with no heading for it.
  const blocks = numbered.length > 0 ? numbered : [lines];
  const isRun = (block: Line[]) => sectionOf(block, WHAT_RAN).some(({ text }) => text.includes("|"));
  const isMarked = (block: Line[]) =>
    fieldsOf(block).has("reach") || (claimIn(block) !== "" && (numbered.length > 0 || isRun(block)));
  if (!blocks.some(isMarked)) return null;

  const heading = lines.find(({ depth }) => depth === 1);
  const title = folded(heading ? headingOf(heading).slice(0, 500) : "");
  const fields = fieldsOf(lines);
  const scoped = /^scoped/i.test(fields.get("reach") ?? "");
  const alone = scoped ? /^#?([a-z0-9][\w-]*)/.exec(folded(fields.get("scope") ?? ""))?.[1] : undefined;
  const feature = /#([a-z0-9][\w-]*)/.exec(title)?.[1] ?? named ?? alone ?? (scoped ? "" : null);
  return {
    feature,
    runs: blocks.map((block, index) => runOf(block, Number((block[0] && runNumber(block[0])) || index + 1), feature)),
  };
}
