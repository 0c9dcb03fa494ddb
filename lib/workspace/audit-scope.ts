import type { FeatureRepository, FeatureSnapshot, Unread } from "@/lib/domain/audit/change-set";
import { type Limit, narrowScope, type Scope, type ScopeFile, wholeScope } from "@/lib/domain/audit/scope";
import { changesBetween } from "./change-set";
import { loadCode } from "./load-code";
import { readTreeFile } from "./read-file";
import { isPinned } from "./store";
import { loadTree } from "./tree";

/** The audit that a re-audit follows. */
export interface Earlier {
  snapshot: FeatureSnapshot;
  scope: Scope;
}

const NAMING_A_FILE = ["renamed", "behind", "imported", "importer"];

async function scopeIn(repository: FeatureRepository, declares: string[], earlier: Earlier | null) {
  const { id, name, base, commit, leftOut, missingBranch } = repository;
  const named = (path: string) => `${name}/${path}`;
  const tree = await loadTree(repository);
  const code = await loadCode(id, tree);
  const changes = await changesBetween(id, base, commit);
  const whole = wholeScope(code, changes, declares);

  // A repository that the last audit did not see, or whose commit is lost, is audited whole.
  const seen = earlier?.snapshot.find((pinned) => pinned.id === id)?.commit;
  const last = seen && (await isPinned(id, seen)) ? seen : null;
  const touched = last ? await changesBetween(id, last, commit) : [];
  const before = earlier?.scope.whole.filter((path) => path.startsWith(named(""))) ?? [];
  const scope = last ? narrowScope(whole, touched, new Set(before.map((path) => path.slice(name.length + 1)))) : whole;
  for (const { path } of leftOut) scope.add(path, { kind: tree.files.has(path) ? "modified" : "added" });

  const diffs = new Map([
    ...changes.map(({ path, from }) => [path, { since: base, from: from && named(from) }] as const),
    ...touched.map(({ path, from }) => [path, { since: last ?? base, from: from && named(from) }] as const),
  ]);
  const files: ScopeFile[] = [];
  for (const [path, reasons] of scope.files) {
    const file = tree.files.get(path);
    const read = file && (await readTreeFile(id, file));
    const deleted = reasons.some(({ kind }) => kind === "deleted");
    const fault = read ? ("fault" in read ? (read.fault as Unread) : undefined) : deleted ? undefined : "unreadable";
    files.push({
      path: named(path),
      reasons: reasons.map(({ kind, of }) => ({ kind, of: of && NAMING_A_FILE.includes(kind) ? named(of) : of })),
      ...diffs.get(path),
      unread: leftOut.find((left) => left.path === path)?.unread ?? fault,
    });
  }

  const limits: Limit[] = scope.limits.map((limit) => ({ ...limit, subject: named(limit.subject) }));
  if (code.cut) limits.push({ kind: "too-much-code", subject: name });
  if (missingBranch) limits.push({ kind: "no-branch", subject: name, detail: missingBranch });
  const wired = [...whole.files.values()].flat().flatMap(({ kind, of }) => (kind === "wired" ? [of] : []));
  const changed = changes.length + leftOut.length > 0;
  return { files, limits, wired, changed, whole: [...whole.files.keys()].map(named) };
}

/** What an audit of this snapshot reads, and why. The snapshot's commits must be in the store. */
export async function auditScope(
  snapshot: FeatureSnapshot,
  declares: string[],
  earlier: Earlier | null,
): Promise<Scope> {
  const parts: Awaited<ReturnType<typeof scopeIn>>[] = [];
  for (const repository of snapshot) parts.push(await scopeIn(repository, declares, earlier));

  const limits: Limit[] = [...new Set(declares)]
    .filter((declaration) => !parts.some(({ wired }) => wired.includes(declaration)))
    .map((subject) => ({ kind: "not-found", subject }));
  // Most often the branch or the base is wrong, and an audit of nothing must not pass unnoticed.
  if (!parts.some(({ changed }) => changed)) limits.push({ kind: "empty", subject: "change-set" });
  limits.push(...parts.flatMap((part) => part.limits));
  return {
    files: parts.flatMap(({ files }) => files),
    limits: [...new Map(limits.map((limit) => [JSON.stringify(limit), limit])).values()],
    declares,
    whole: parts.flatMap(({ whole }) => whole),
  };
}
