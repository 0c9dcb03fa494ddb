import { stepsWanted } from "@/lib/domain/acceptance/plan";
import { type MainStep, type Verdict, verdictOf } from "@/lib/domain/acceptance/steps";
import type { FiledAcceptance, FiledRun } from "@/lib/domain/imports/records";
import { FINDINGS, findingsUnder } from "./findings";
import { blocksOf, fieldsOf, headingOf, type Line, linesOf, sectionOf, textOf } from "./lines";
import { stepRowsIn, WHAT_RAN } from "./read-steps";
import type { Status } from "./step-result";
import { folded, plain } from "./text";

const RUN = /^(?:run|実行|検収) ?#?(\d{1,6})|^第? ?(\d{1,6}) ?回/;
const VERDICT = /^(?:verdict|判定|結果)/;
const CLAIMS: [Verdict, RegExp][] = [
  ["lacked-environment", /^(?:lacked|環境不足|環境なし)/],
  ["failed", /^(?:fail|not passed|rejected|不合格|失敗)/],
  ["passed", /^(?:pass|accepted|合格|通過|成功)/],
];

const WORST_FIRST: Status[] = ["failed", "lacked", "incomplete", "passed"];

function claimIn(lines: Line[]): string {
  const inline = lines.map(({ text }) => /^[#* ]{0,8}(?:verdict|判定)\*{0,2}[:：](.+)/i.exec(text)?.[1]).find(Boolean);
  const source = inline ?? textOf(sectionOf(lines, VERDICT)).trim().split("\n\n")[0] ?? "";
  return plain(source.slice(0, 1000));
}

function runOf(lines: Line[], number: number, feature: string | null): FiledRun {
  const fields = fieldsOf(lines);
  const isSweep = feature === null;
  const live = /^(?:yes|true|はい|あり)/.test(folded(fields.get("live") ?? ""));
  const rows = stepRowsIn(lines, live);
  const found = new Map<MainStep | null, Status | undefined>();
  for (const [step, own] of Map.groupBy(rows, ({ step }) => step)) {
    found.set(
      step,
      WORST_FIRST.find((worst) => own.some(({ status }) => status === worst)),
    );
  }
  if (isSweep && !live && found.get("environment") === "passed") found.set("environment", "incomplete");
  const wanted = stepsWanted({ live: live || isSweep, ux: isSweep || found.get("ux") === "failed" });
  const steps = wanted.map((name) => ({ name, status: found.get(name) ?? "incomplete" }));

  const claimed = claimIn(lines);
  const claim = CLAIMS.find(([, words]) => words.test(folded(claimed).replace(/^[^\p{L}]+/u, "")))?.[0];
  const findings = findingsUnder(lines, FINDINGS, feature);
  // An export's steps already say whether their findings were tolerated.
  const sentBack = findings.some(({ id, returnTo }) => id === null && returnTo !== null);
  const computed = verdictOf({ plan: Object.fromEntries(wanted.map((name) => [name, "attested"])), steps });
  let earned = sentBack || found.has(null) || claim === "failed" ? "failed" : computed;
  // A record is believed when it says that it fell short.
  if (claim === "lacked-environment" && earned !== "failed") earned = claim;
  if (earned === "passed" && claimed !== "" && (!claim || /\bpartial/i.test(claimed))) earned = "incomplete";

  const lacking = steps.filter(({ status }) => status !== "passed").map(({ name }) => name);
  const results = rows
    .filter(({ step, status }) => status !== "passed" && (step === null || lacking.includes(step)))
    .map(({ words }) => words);
  return { number, claimed, claimsPass: claim === "passed", earned, lacking, results, findings };
}

/** The oldest first. Where a number repeats, the numbers say only which way the file runs. */
function inOrder(runs: FiledRun[]): FiledRun[] {
  const numbers = runs.map(({ number }) => number);
  if (new Set(numbers).size === runs.length) return runs.toSorted((one, other) => one.number - other.number);
  return (numbers[0] ?? 0) > (numbers.at(-1) ?? 0) ? runs.toReversed() : runs;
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
  const runs = blocks.map((block, index) =>
    runOf(block, Number((block[0] && runNumber(block[0])) || index + 1), feature),
  );
  return { feature, runs: inOrder(runs) };
}
