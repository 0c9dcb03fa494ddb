import { ruleFinder } from "../scans/path-rules";

/**
 * Whether a change lies wholly in the project's frontend and docs paths. An empty one does not: most often its branch
 * or its base is wrong, and code that Sekisho has not seen must not skip the audit.
 */
export function isListedOnly(changedPaths: string[], patterns: string[]): boolean {
  if (changedPaths.length === 0 || patterns.length === 0) return false;
  const ruleFor = ruleFinder(patterns.map((pattern) => ({ pattern })));
  return changedPaths.every((path) => ruleFor({ path, unrooted: false }));
}
