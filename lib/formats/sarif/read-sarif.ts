import { refuse } from "@/lib/domain/refusal";
import { findsSecrets, MASK, maskQuoted, maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { MOST_NESTING, MOST_RESULTS, type Problem, type Report } from "@/lib/domain/scans/report";
import { at, count, isObject, type Loose, list, object, objects, text } from "./loose";
import { pathReader } from "./paths";
import { messageOf, ruleReader, word } from "./rules";

const LONGEST_TITLE = 300;
const PROBLEM_KINDS = ["", "fail", "open", "review"];
const OTHER_KINDS = ["pass", "informational", "notapplicable"];

function checkNesting(json: string) {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === "\\");
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > MOST_NESTING) {
      refuse("report-too-deep", { limit: MOST_NESTING });
    }
  }
}

function parseRuns(json: string): Loose[] {
  checkNesting(json);
  let log: unknown;
  try {
    log = JSON.parse(json);
  } catch {
    // The parser's own message quotes the file, which may hold a secret.
    refuse("report-not-json");
  }
  const { runs, version, $schema } = object(log);
  const declared = text(version) === "2.1.0" || /sarif/i.test(text($schema));
  if (!Array.isArray(runs) && !(declared && (runs ?? null) === null)) refuse("not-sarif");
  if (/^1\./.test(text(version))) refuse("sarif-version", { version: text(version, 20) });
  return objects(runs);
}

/** A result that cannot be read may be any finding, so its run proves nothing gone. */
const isReadable = (result: unknown) =>
  isObject(result) && (PROBLEM_KINDS.includes(word(result.kind)) || OTHER_KINDS.includes(word(result.kind)));

function isComplete({ results, invocations }: Loose): boolean {
  const failed = objects(invocations).some(
    (invocation) =>
      String(invocation.executionSuccessful) === "false" ||
      [invocation.toolExecutionNotifications, invocation.toolConfigurationNotifications]
        .flatMap(objects)
        .some(({ level }) => word(level) === "error"),
  );
  return !failed && Array.isArray(results) && results.every(isReadable);
}

const isProblem = (result: Loose) =>
  PROBLEM_KINDS.includes(word(result.kind)) && word(result.baselineState) !== "absent";

function titleOf(words: string): string {
  const first = (words.trim().split("\n", 1)[0] ?? "").replace(/\s+/g, " ").trim();
  return first.length > LONGEST_TITLE ? `${text(first, LONGEST_TITLE - 1)}…` : first;
}

function readRun(run: Loose, roots: readonly string[]) {
  const ruleOf = ruleReader(run);
  const placeOf = pathReader(run, roots);
  const tool = text(object(object(run.tool).driver).name, 100);

  function readProblem(result: Loose): Problem {
    const { id, rule, component, level, severity } = ruleOf(result);
    const physical = object(at(result.locations, 0).physicalLocation);
    const region = object(physical.region);
    const code = text(object(region.snippet).text);
    const summary = text(object(rule.shortDescription).text);
    const said = messageOf(result, rule, component).trim() || summary || text(object(rule.fullDescription).text);
    const tags = list(object(rule.properties).tags).map((tag) => text(tag));
    const secret = findsSecrets(`${tool} ${id} ${text(rule.name)} ${tags.join(" ")}`);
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

  return {
    problems: list(run.results).filter(isObject).filter(isProblem).map(readProblem),
    files: objects(run.artifacts).flatMap(({ location }) => placeOf(object(location)).path ?? []),
  };
}

/** Reads a SARIF 2.1.0 log, or refuses it with the cause. Paths under one of `roots` are made relative to it. */
export function readSarif(json: string, roots: readonly string[] = []): Report {
  const runs = parseRuns(json);
  const results = runs.reduce((sum, run) => sum + list(run.results).length, 0);
  if (results > MOST_RESULTS) refuse("too-many-results", { limit: MOST_RESULTS, actual: results });
  const read = runs.map((run) => readRun(run, roots));
  return {
    complete: runs.length > 0 && runs.every(isComplete),
    results,
    problems: read.flatMap(({ problems }) => problems),
    files: read.flatMap(({ files }) => files),
  };
}
