import type { CitedPackage } from "../tolerance/cited-package";

/** What a result is known by. All but the place are hashes, empty for what the scanner did not give. */
export interface Marks {
  rule: string;
  message: string;
  snippet: string;
  context: string;
  path: string | null;
  /** Never part of the identity: it only orders results that are otherwise alike. */
  line: number | null;
  /** Where its message names one. Of findings, only the tolerated have it. */
  package?: CitedPackage | null;
}

/** A finding that an earlier scan filed. */
export interface Known extends Marks {
  number: number;
  status: string;
  tolerated: boolean;
  /** Whether this scan speaks for it. The baseline's and another branch's are only recognised. */
  own: boolean;
}

/** Why a tolerance cannot be carried over to the result. */
export type Doubt = "ambiguous" | "lines-changed" | "version-changed";

export interface Match<K, R> {
  known: K;
  result: R;
  doubt: Doubt | null;
}

/** Null keeps an item out of a round. */
type Key = (marks: Marks) => string | null;

const identity = ({ rule, message, snippet }: Marks) => `${rule} ${message} ${snippet}`;
const inPlace: Key = (marks) => `${identity(marks)} ${marks.path}`;
const inContext: Key = (marks) => (marks.context ? `${marks.context} ${inPlace(marks)}` : null);
const reworded: Key = ({ rule, snippet, path }) => (snippet ? `${rule} ${snippet} ${path}` : null);
const edited: Key = ({ rule, message, path }) => `${rule} ${message} ${path}`;
const upgraded: Key = (marks) => (marks.package ? `${marks.rule} ${marks.package.name} ${marks.path}` : null);
const sameEnding =
  (parts: number): Key =>
  (marks) =>
    `${identity(marks)} ${marks.path?.split("/").slice(-parts)}`;

const byLine = (one: Marks, other: Marks) => (one.line ?? 0) - (other.line ?? 0);
const inOneFile = (some: Marks[]) => some.every(({ path }) => path === some[0]?.path);
const isOpen = ({ status }: Known) => status === "open" || status === "fix-claimed";
const isDecided = (known: Known) => known.tolerated || known.status === "refuted";

function changeBetween(was: Marks, is: Marks): Doubt | null {
  if (was.package && is.package && was.package.version !== is.package.version) return "version-changed";
  return was.snippet && is.snippet && was.snippet !== is.snippet ? "lines-changed" : null;
}

/** For each file, all that was found in it. A renamed file keeps this. */
function contents(items: readonly Marks[]) {
  const files = Map.groupBy(items, ({ path }) => path);
  return new Map([...files].map(([path, found]) => [path, found.map(identity).sort().join()]));
}

/** Pairs results and findings that one round cannot tell apart. `ordered` says that their order is evidence. */
function pairAlike<K extends Known, R extends Marks>(all: K[], results: R[], ordered: boolean, whole: boolean) {
  // A baseline imported later holds a branch's own findings a second time.
  const oldestOwn = all.reduce((least, { own, number }) => (own ? Math.min(least, number) : least), Infinity);
  const earlier = all.filter(({ own, number }) => own || number < oldestOwn);
  const known = (earlier.length >= results.length ? earlier : all).toSorted(
    (one, other) => byLine(one, other) || one.number - other.number,
  );
  results.sort(byLine);
  const zip = (some: K[], others: R[], doubt: Doubt | null) =>
    some.flatMap((one, index): Match<K, R>[] => (others[index] ? [{ known: one, result: others[index], doubt }] : []));
  if (known.length === results.length && (ordered || known.length === 1)) return zip(known, results, null);

  // Whichever ones remain, each was tolerated.
  const doubt = known.length >= results.length && known.every(({ tolerated }) => tolerated) ? null : "ambiguous";
  const free = Map.groupBy(known.toReversed(), ({ line }) => line);
  const moved: R[] = [];
  const stayed = results.flatMap((result): Match<K, R>[] => {
    const one = free.get(result.line)?.pop();
    if (!one) moved.push(result);
    // Part of a scan is expected to show fewer.
    return one ? [{ known: one, result, doubt: whole || results.length > known.length ? doubt : null }] : [];
  });
  const rest = [...free.values()].flat().sort((one, other) => Number(isDecided(one)) - Number(isDecided(other)));
  return [...stayed, ...zip(rest, moved, doubt)];
}

/**
 * Matches one to one, in rounds from the surest likeness to the weakest. `whole` is a complete, full scan: only that
 * shows a file to be gone. `files` are those that the scanner says it read.
 */
export function matchResults<K extends Known, R extends Marks>(
  findings: readonly K[],
  results: readonly R[],
  { whole, files }: { whole: boolean; files: readonly string[] },
) {
  const matches: Match<K, R>[] = [];
  const gone = new Set(findings);
  const fresh = new Set(results);

  function round(admits: (known: K) => boolean, key: Key, { resultKey = key, ordered = true } = {}) {
    if (fresh.size === 0) return;
    const groups = Map.groupBy([...gone].filter(admits), key);
    groups.delete(null);
    if (groups.size === 0) return;
    for (const [likeness, alike] of Map.groupBy(fresh, resultKey)) {
      const known = groups.get(likeness);
      // With several files on either side, nothing says which became which.
      if (!known || !inOneFile(known) || !inOneFile(alike)) continue;
      for (const match of pairAlike(known, alike, ordered, whole)) {
        matches.push({ ...match, doubt: changeBetween(match.known, match.result) ?? match.doubt });
        gone.delete(match.known);
        fresh.delete(match.result);
      }
    }
  }

  const live = ({ status }: Known) => status !== "resolved";
  round(live, inContext);
  round(live, inPlace);
  round(() => true, inPlace);
  round((known) => known.own && isOpen(known), reworded, { ordered: false });
  round((known) => known.own && isOpen(known), edited, { ordered: false });
  round((known) => known.own && isOpen(known), upgraded, { ordered: false });

  if (whole && fresh.size > 0 && gone.size > 0) {
    const [before, after] = [contents(findings.filter(live)), contents(results)];
    const read = new Set(files);
    const numbers = new Map([...before.values(), ...after.values()].map((content, index) => [content, index]));
    const numbered = (all: typeof before) => new Map([...all].map(([path, content]) => [path, numbers.get(content)]));
    const [was, is] = [numbered(before), numbered(after)];
    const sameFile: Key = (marks) => `${identity(marks)} ${was.get(marks.path) ?? is.get(marks.path)}`;
    const left = (known: Known) =>
      live(known) && known.path !== null && !after.has(known.path) && !read.has(known.path);
    const several = (known: Known) => before.get(known.path) !== identity(known);
    const renamed = (admits: (known: K) => boolean, key: Key) =>
      round((known) => left(known) && admits(known), key, {
        resultKey: (marks) => (marks.path === null || before.has(marks.path) ? null : key(marks)),
      });
    for (const parts of [2, 1]) renamed(() => true, sameEnding(parts));
    // A lone result without its code passes for the baseline's only where the scanner lists clean files too.
    const listsAll = files.some((file) => !after.has(file));
    renamed((known) => known.own || known.snippet !== "" || several(known) || listsAll, sameFile);
    renamed((known) => known.own || known.snippet !== "", identity);
  }
  return { matches, fresh: [...fresh], gone: [...gone] };
}
