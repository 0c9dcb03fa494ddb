import { isObject } from "@/lib/domain/json";
import { refuse } from "@/lib/domain/refusal";
import { findsSecrets, MASK, maskQuoted, maskSecrets } from "@/lib/domain/scans/mask-secrets";
import type { Problem, Report } from "@/lib/domain/scans/report";
import { atOnce, type Steps } from "@/lib/domain/steps";
import { at, count, type Loose, list, object, objects, text } from "./loose";
import { pathReader } from "./paths";
import { messageOf, ruleReader, word } from "./rules";
import { parseJson, splitLog } from "./split-log";

const LONGEST_TITLE = 300;
const PROBLEM_KINDS = ["", "fail", "open", "review"];
const OTHER_KINDS = ["pass", "informational", "notapplicable"];

function runsOf(log: unknown): Loose[] {
  const { runs, version, $schema } = object(log);
  const declared = text(version) === "2.1.0" || /sarif/i.test(text($schema));
  if (!Array.isArray(runs) && !(declared && (runs ?? null) === null)) refuse("not-sarif");
  if (/^1\./.test(text(version))) refuse("sarif-version", { version: text(version, 20) });
  return objects(runs);
}

/** A result that cannot be read may be any finding, so its run proves nothing gone. */
const isReadable = (result: unknown) =>
  isObject(result) && (PROBLEM_KINDS.includes(word(result.kind)) || OTHER_KINDS.includes(word(result.kind)));

function hasFailed({ invocations }: Loose): boolean {
  return objects(invocations).some(
    (invocation) =>
      String(invocation.executionSuccessful) === "false" ||
      [invocation.toolExecutionNotifications, invocation.toolConfigurationNotifications]
        .flatMap(objects)
        .some(({ level }) => word(level) === "error"),
  );
}

const isProblem = (result: Loose) =>
  PROBLEM_KINDS.includes(word(result.kind)) && word(result.baselineState) !== "absent";

function titleOf(words: string): string {
  const first = (words.trim().split("\n", 1)[0] ?? "").replace(/\s+/g, " ").trim();
  return first.length > LONGEST_TITLE ? `${text(first, LONGEST_TITLE - 1)}…` : first;
}

function runReader(run: Loose, roots: readonly string[]) {
  const ruleOf = ruleReader(run);
  const placeOf = pathReader(run, roots);
  const tool = text(object(object(run.tool).driver).name, 100);

  const aboutSecrets = new Map<Loose, boolean>();
  function isAboutSecrets(rule: Loose): boolean {
    const names = () => [tool, rule.name, ...list(object(rule.properties).tags)].map((name) => text(name)).join(" ");
    const found = aboutSecrets.get(rule) ?? findsSecrets(names());
    aboutSecrets.set(rule, found);
    return found;
  }

  function readProblem(result: Loose): Problem {
    const { id, rule, component, level, severity } = ruleOf(result);
    const physical = object(at(result.locations, 0).physicalLocation);
    const region = object(physical.region);
    const code = text(object(region.snippet).text);
    const summary = text(object(rule.shortDescription).text);
    const said = messageOf(result, rule, component).trim() || summary || text(object(rule.fullDescription).text);
    const secret = isAboutSecrets(rule) || findsSecrets(id);
    const message = maskSecrets(secret ? maskQuoted(said, code) : said);
    const suppression = list(result.suppressions)
      .filter(isObject)
      .find(({ status }) => ["", "accepted"].includes(word(status)));
    return {
      rule: id || null,
      // A message of several lines often begins with a label that is the same for every rule.
      title: titleOf((message.includes("\n") && maskSecrets(summary)) || message) || id || tool || "SARIF",
      message,
      level,
      severity,
      ...placeOf(object(physical.artifactLocation ?? result.analysisTarget)),
      line: count(region.startLine) || null,
      snippet: secret && code ? MASK : maskSecrets(code),
      unmasked: { snippet: code, context: text(object(object(physical.contextRegion).snippet).text) },
      suppression: suppression ? maskSecrets(text(suppression.justification).trim()) : null,
    };
  }

  return { readProblem, placeOf };
}

/** Reads a SARIF 2.1.0 log a piece at a time, holding only what `keep` makes of each problem. */
export function* readSarifInSteps<P>(
  json: string,
  roots: readonly string[],
  keep: (problem: Problem) => P,
): Steps<Report<P>> {
  const { rest, lists, results } = yield* splitLog(json);
  const runs = runsOf(parseJson(rest));
  const report: Report<P> = { complete: runs.length > 0, results, problems: [], files: [] };
  for (const run of runs) {
    const { readProblem, placeOf } = runReader(run, roots);
    const pieces = lists[count(list(run.results)[0]) ?? -1];
    if (!pieces || hasFailed(run)) report.complete = false;
    for (const piece of pieces ?? []) {
      for (const result of list(parseJson(`[${piece}]`))) {
        if (!isReadable(result)) report.complete = false;
        if (isObject(result) && isProblem(result)) report.problems.push(keep(readProblem(result)));
      }
      yield;
    }
    for (const { location } of objects(run.artifacts)) {
      const { path } = placeOf(object(location));
      if (path !== null) report.files.push(path);
      yield;
    }
    yield;
  }
  return report;
}

/** Reads a SARIF 2.1.0 log, or refuses it with the cause. Paths under one of `roots` are made relative to it. */
export const readSarif = (json: string, roots: readonly string[] = []): Report =>
  atOnce(readSarifInSteps(json, roots, (problem) => problem));
