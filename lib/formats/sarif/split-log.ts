import { refuse } from "@/lib/domain/refusal";
import { MOST_NESTING, MOST_RESULTS, MOST_VALUES } from "@/lib/domain/scans/report";
import type { Steps } from "@/lib/domain/steps";

const RESULTS_PER_PIECE = 50;
const CHARACTERS_PER_STEP = 100_000;
/** The log, its runs, a run, and that run's results. */
const RESULTS_DEPTH = 4;

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message quotes the file, which may hold a secret.
    refuse("report-not-json");
  }
}

function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); end > 0; end = json.indexOf('"', end + 1)) {
    let before = end - 1;
    while (json[before] === "\\") before--;
    if ((end - before) % 2 === 1) return end;
  }
  refuse("report-not-json");
}

/**
 * Cuts each run's results out of a log and into pieces, checking the limits before anything is built. Parsing 50 MB in
 * one call would hold up the server, and could take gigabytes. In `rest`, a run's results are `[n]`, their place in `lists`.
 */
export function* splitLog(json: string): Steps<{ rest: string; lists: string[][]; results: number }> {
  const kept: string[] = [];
  const lists: string[][] = [];
  /** Where the last string at each depth stands. Before a list in an object, that is its name. */
  const names: [start: number, end: number][] = [];
  const isNamed = (depth: number, name: string) => names[depth] && parseJson(json.slice(...names[depth])) === name;
  let [depth, from, results, values, pause] = [0, 0, 0, 0, CHARACTERS_PER_STEP];
  let inRuns = false;
  let pieces: string[] | null = null;

  function cut(into: string[], end: number) {
    const piece = json.slice(from, end);
    const isBlank = !/[^ \t\n\r]/.test(piece);
    if (isBlank && (into.length > 0 || json[end] === ",")) refuse("report-not-json");
    if (!isBlank) into.push(piece);
    from = end + 1;
  }

  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === " ") continue;
    if (character === '"') {
      const end = endOfString(json, index);
      if (depth < RESULTS_DEPTH) names[depth] = [index, end + 1];
      index = end;
    } else if (character === ",") {
      values++;
      if (pieces && depth === RESULTS_DEPTH && ++results % RESULTS_PER_PIECE === 0 && results < MOST_RESULTS) {
        cut(pieces, index);
      }
    } else if (character === "{" || character === "[") {
      values++;
      if (++depth > MOST_NESTING) refuse("report-too-deep", { limit: MOST_NESTING });
      if (depth === 2) inRuns = character === "[" && Boolean(isNamed(1, "runs"));
      if (depth === RESULTS_DEPTH && inRuns && character === "[" && isNamed(3, "results")) {
        pieces = [];
        kept.push(json.slice(from, index + 1), String(lists.push(pieces) - 1));
        from = index + 1;
      }
      // A name is read once, however many lists follow it.
      if (depth <= RESULTS_DEPTH) names.length = Math.max(0, depth - 1);
    } else if (character === "}" || character === "]") {
      if (pieces && depth === RESULTS_DEPTH) {
        cut(pieces, index);
        if (pieces.length > 0) results++;
        [pieces, from] = [null, index];
      }
      if (--depth < 0) refuse("report-not-json");
    }
    if (index < pause) continue;
    pause = index + CHARACTERS_PER_STEP;
    yield;
  }
  if (depth !== 0) refuse("report-not-json");
  if (results > MOST_RESULTS) refuse("too-many-results", { limit: MOST_RESULTS, actual: results });
  if (values > MOST_VALUES) refuse("report-too-dense", { limit: MOST_VALUES });
  return { rest: [...kept, json.slice(from)].join(""), lists, results };
}
