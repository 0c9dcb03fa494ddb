import type { Change, Unread } from "./change-set";
import { type Code, importsOf, isFollowed, isSource } from "./imports";
import { usedPart } from "./used-part";
import { findWiring } from "./wiring";

/** Why a file is in scope. `of` is the declaration, the other file, or the file's former name. */
export type Reason = {
  kind: Change["change"] | "wired" | "behind" | "touched" | "imported" | "importer";
  of?: string;
};

/** A path begins with its repository's name. `since` is the commit that its diff starts from, if it has one. */
export type ScopeFile = { path: string; reasons: Reason[]; since?: string; from?: string; unread?: Unread };

/** What the search for the scope could not do. */
export type Limit = {
  kind: "not-found" | "empty" | "no-branch" | "lost-import" | "language" | "too-much-code";
  subject: string;
  detail?: string;
};

export type Scope = {
  files: ScopeFile[];
  limits: Limit[];
  declares: string[];
  /** The paths of a whole audit at this snapshot. A re-audit reads fewer. */
  whole: string[];
};

/** One repository's part of a scope, by its own paths. */
export class Gathering {
  readonly files = new Map<string, Reason[]>();
  readonly limits: Limit[] = [];

  constructor(readonly code: Code) {}

  add(path: string, reason: Reason) {
    const reasons = this.files.get(path) ?? [];
    // One file that leads here is reason enough; every declaration is kept.
    const known = reasons.some(({ kind, of }) => kind === reason.kind && (kind !== "wired" || of === reason.of));
    this.files.set(path, known ? reasons : [...reasons, reason]);
  }

  /** What a file, or a part of it, imports. Whatever cannot be followed is noted. */
  follow(path: string, part?: string): string[] {
    if (isSource(path) && !isFollowed(path)) this.limits.push({ kind: "language", subject: path });
    const { files, lost } = importsOf(this.code, path, part);
    for (const detail of lost) this.limits.push({ kind: "lost-import", subject: path, detail });
    return files;
  }
}

/** The change set, and each declaration with all the code behind it, changed or not. */
export function wholeScope(code: Code, changes: Change[], declares: string[]): Gathering {
  const scope = new Gathering(code);
  for (const { path, change, from } of changes) scope.add(path, { kind: change, of: from });

  const behind = new Set<string>();
  function reach(from: string, part?: string) {
    for (const path of scope.follow(from, part)) {
      scope.add(path, { kind: "behind", of: from });
      behind.add(path);
    }
  }
  for (const declaration of declares) {
    for (const { path, lines } of findWiring(code, declaration)) {
      scope.add(path, { kind: "wired", of: declaration });
      reach(path, lines.length > 0 ? usedPart(code.texts.get(path) ?? "", lines) : undefined);
    }
  }
  // A set also visits what is added to it on the way.
  for (const path of behind) reach(path);
  return scope;
}

/**
 * After a fix: the files that it touched, what they import and what imports them. `since` also holds whatever a rebase
 * brought in, so only files of this audit's whole scope or of the last one's count as touched.
 */
export function narrowScope(whole: Gathering, since: Change[], before: Set<string>): Gathering {
  const counts = (path = "") => whole.files.has(path) || before.has(path);
  const touched = since.filter(({ path, from }) => counts(path) || counts(from));
  // A deleted file is still looked for, to find what goes on importing it.
  const names = new Set(touched.flatMap(({ path, from }) => (from ? [path, from] : [path])));
  const withGone = { ...whole.code, paths: new Set([...whole.code.paths, ...names]) };

  const scope = new Gathering(whole.code);
  for (const { path, change } of touched) scope.add(path, { kind: change === "deleted" ? change : "touched" });
  for (const { path } of touched) {
    for (const imported of scope.follow(path)) scope.add(imported, { kind: "imported", of: path });
  }
  for (const path of names.size > 0 ? whole.code.texts.keys() : []) {
    const of = importsOf(withGone, path).files.find((file) => names.has(file));
    if (of) scope.add(path, { kind: "importer", of });
  }
  // What has come into the feature's scope since was never audited.
  for (const [path, reasons] of whole.files) {
    if (!before.has(path) && !scope.files.has(path)) for (const reason of reasons) scope.add(path, reason);
  }
  return scope;
}
