import type { Steps } from "../steps";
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
const inContext: Key = (marks) => (marks.context ? `${marks.context} ${identity(marks)}` : null);
const reworded: Key = ({ rule, snippet }) => (snippet ? `${rule} ${snippet}` : null);
const edited: Key = ({ rule, message }) => `${rule} ${message}`;
const upgraded: Key = (marks) => (marks.package ? `${marks.rule} ${marks.package.name}` : null);
const sameEnding =
  (parts: number): Key =>
  (marks) =>
    `${identity(marks)} ${marks.path?.split("/").slice(-parts)}`;

const byLine = (one: Marks, other: Marks) => (one.line ?? 0) - (other.line ?? 0);
const inOneFile = (some: Marks[]) => some.every(({ path }) => path === some[0]?.path);
const byFile = <T extends Marks>(some: readonly T[]) => Map.groupBy(some, ({ path }) => path);
const isLive = ({ status }: Known) => status !== "resolved";
const isOpen = ({ status }: Known) => status === "open" || status === "fix-claimed";
const isDecided = (known: Known) => known.tolerated || known.status === "refuted";

function changeBetween(was: Marks, is: Marks): Doubt | null {
  if (was.package && is.package && was.package.version !== is.package.version) return "version-changed";
  return was.snippet && is.snippet && was.snippet !== is.snippet ? "lines-changed" : null;
}

/** Files in which the same was found get the same number. A renamed file keeps it. */
function numberContents(files: [path: string | null, found: Marks[]][]) {
  const alike = Map.groupBy(files, ([, found]) => found.map(identity).sort().join());
  return new Map([...alike.values()].flatMap((same, number) => same.map(([path]) => [path, number] as const)));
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
 * Matches one to one, in rounds from the surest likeness to the weakest: within each file, then across renames.
 * `whole` is a complete, full scan: only that shows a file to be gone. `files` are those that the scanner says it read.
 */
export function* matchResults<K extends Known, R extends Marks>(
  findings: readonly K[],
  results: readonly R[],
  { whole, files }: { whole: boolean; files: readonly string[] },
): Steps<{ matches: Match<K, R>[]; fresh: R[]; gone: K[] }> {
  const matches: Match<K, R>[] = [];
  const taken = new Set<K | R>();
  const free = <T extends K | R>(some: readonly T[]) => some.filter((one) => !taken.has(one));

  function round(some: readonly K[], others: readonly R[], key: Key, ordered = true) {
    const groups = Map.groupBy(free(some), key);
    groups.delete(null);
    if (groups.size === 0) return;
    for (const [likeness, alike] of Map.groupBy(free(others), key)) {
      const known = groups.get(likeness);
      // With several files on either side, nothing says which became which.
      if (!known || !inOneFile(known) || !inOneFile(alike)) continue;
      for (const { known: one, result, doubt } of pairAlike(known, alike, ordered, whole)) {
        matches.push({ known: one, result, doubt: changeBetween(one, result) ?? doubt });
        taken.add(one).add(result);
      }
    }
  }

  const shown = byFile(results);
  yield;
  for (const [path, known] of byFile(findings)) {
    const found = shown.get(path);
    if (!found) continue;
    for (const key of [inContext, identity]) round(known.filter(isLive), found, key);
    round(known, found, identity);
    const open = free(known).filter((one) => one.own && isOpen(one));
    for (const key of [reworded, edited, upgraded]) round(open, found, key, false);
    yield;
  }

  const read = new Set(files);
  const before = byFile(findings.filter(isLive));
  const left = whole ? [...before].filter(([path]) => path !== null && !shown.has(path) && !read.has(path)) : [];
  const come = left.length > 0 ? [...shown].filter(([path]) => path !== null && !before.has(path)) : [];
  if (come.length > 0) {
    const [known, found] = [left.flatMap(([, some]) => some), come.flatMap(([, some]) => some)];
    const contents = numberContents([...left, ...come]);
    const sameFile: Key = (marks) => `${identity(marks)} ${contents.get(marks.path)}`;
    const isSure = (one: K) => one.own || one.snippet !== "";
    // A lone result without its code passes for the baseline's only where the scanner lists clean files too.
    const listsAll = files.some((file) => !shown.has(file));
    const rounds: [K[], Key][] = [
      [known, sameEnding(2)],
      [known, sameEnding(1)],
      [known.filter((one) => isSure(one) || before.get(one.path)?.length !== 1 || listsAll), sameFile],
      [known.filter(isSure), identity],
    ];
    for (const [some, key] of rounds) {
      yield;
      round(some, found, key);
    }
  }
  return { matches, fresh: free(results), gone: free(findings) };
}
