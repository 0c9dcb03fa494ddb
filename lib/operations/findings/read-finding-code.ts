import { z } from "zod";
import {
  type Basis,
  type CodeFault,
  type FindingCode,
  linesAround,
  maskedLines,
  quotesLine,
} from "@/lib/domain/findings/finding-code";
import { Id } from "@/lib/domain/input";
import { type PinnedRepository, snapshotKey } from "@/lib/domain/repositories/snapshot";
import { ancestorNamed, commitAsOf } from "@/lib/workspace/change-set";
import { openCitedCode, type Pin } from "@/lib/workspace/cited-code";
import { isPinned } from "@/lib/workspace/store";
import { andThen } from "../and-then";
import { featureSnapshot } from "../audit/feature-snapshot";
import { query } from "../operation";
import { type CodeTrail, type Head, loadCiting, loadCodeTrail } from "./code-trail";

/** A commit that the finding may cite. `tip` is the branch's own last commit then, and `at` when it was seen. */
type Version = PinnedRepository & { basis: Basis; tip: string; at: Date; head: Head };

const without = (fault: CodeFault): FindingCode => ({ excerpt: null, fault });

async function inStore<Pinned extends PinnedRepository>(snapshot: Pinned[]) {
  const held = await Promise.all(snapshot.map(({ id, commit }) => isPinned(id, commit)));
  return snapshot.filter((_, index) => held[index]);
}

async function versionAsOf(head: Head, { commit: name, at }: { commit: string | null; at: Date }): Promise<Version> {
  const named = name && (await ancestorNamed(head.id, name, head.commit));
  const dated = named || (await commitAsOf(head.id, head.commit, at));
  const commit = dated ?? head.commit;
  return { ...head, commit, tip: commit, at, head, basis: named ? "scan" : dated ? "date" : "newest" };
}

/** The snapshots to try, the likeliest first. An audit's leaves no doubt. */
async function versionsOf({ audited, scans, filedAt: at }: CodeTrail, heads: Head[]): Promise<Version[][]> {
  const exact = (await inStore(audited ?? [])).flatMap((pinned): Version[] => {
    const head = heads.find(({ id }) => id === pinned.id);
    return head ? [{ ...pinned, tip: pinned.under?.tip ?? pinned.commit, at, head, basis: "audit" }] : [];
  });
  if (exact.length > 0) return [exact];
  const versions: Version[][] = [];
  for (const seen of scans.length > 0 ? scans : [{ commit: null, at }]) {
    versions.push(await Promise.all(heads.map((head) => versionAsOf(head, seen))));
  }
  versions.push(heads.map((head) => ({ ...head, tip: head.commit, at, head, basis: "newest" })));
  return [...Map.groupBy(versions, snapshotKey).values()].flatMap((alike) => alike.slice(0, 1));
}

async function sinceThen({ head, tip, at, basis }: Version, pin: Pin | null) {
  if (!pin || basis === "newest" || !head.fetchedAt || head.fetchedAt < at) return "unknown";
  if (head.commit === tip) return "same";
  const code = await openCitedCode([head]);
  if (typeof (await code.follow(pin)) === "object") return "same";
  return code.holds(pin) ? "changed" : "gone";
}

async function readCode(trail: CodeTrail | null): Promise<FindingCode> {
  if (!trail) return without("no-line");
  if (trail.heads.length === 0) return without("no-repository");
  if (trail.holdsSecret) return without("secret");
  const heads = await inStore(trail.heads);
  if (heads.length === 0) return without("unfetched");

  const { citation } = trail;
  let fault: CodeFault = "missing";
  let best = null;
  for (const snapshot of await versionsOf(trail, heads)) {
    const code = await openCitedCode(snapshot);
    const read = await code.read(citation.path);
    if ("fault" in read) {
      if (fault === "missing") fault = read.fault;
      continue;
    }
    const lines = maskedLines(read.text);
    const cited = lines[citation.line - 1];
    const version = snapshot.find(({ id }) => id === read.repositoryId);
    if (cited === undefined || !version) {
      fault = "short";
      continue;
    }
    const quoted = quotesLine(citation.evidence, cited);
    if (!best || quoted) best = { version, lines, quoted, pin: await code.pin(citation) };
    if (quoted) break;
  }
  if (!best) return without(fault);

  const { version, lines, quoted, pin } = best;
  const { name: repository, branch, commit, basis, tip, head } = version;
  const excerpt = {
    ...{ repository, branch, commit, basis },
    uncommitted: commit !== tip,
    lines: linesAround(lines, citation.line, pin?.lines?.length ?? 1),
    misquoted: trail.hasSnippet && !quoted,
    since: await sinceThen(version, pin),
    newest: { branch: head.branch, commit: head.commit, fetchedAt: head.fetchedAt, standsInFor: head.standsInFor },
  } as const;
  return { excerpt, fault: null };
}

const input = z.object({ findingId: Id });

/** The lines around a finding's location, from Sekisho's own copy. It never fetches. */
export const readFindingCode = andThen(
  query({ within: "findingId", allow: "read", input, run: ({ tx }, { findingId }) => loadCodeTrail(tx, findingId) }),
  readCode,
);

/** Brings that copy up to date. As with any snapshot, a tolerance whose code it shows changed lapses. */
export const fetchFindingCode = andThen(
  query({ within: "findingId", allow: "file", input, run: ({ tx }, { findingId }) => loadCiting(tx, findingId) }),
  async ({ featureId }) => {
    const snapshot = (await featureSnapshot(featureId)) ?? [];
    return { repositories: snapshot.map(({ name, branch, missingBranch }) => ({ name, branch, missingBranch })) };
  },
);
