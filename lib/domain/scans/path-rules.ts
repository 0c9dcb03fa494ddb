import ignore from "ignore";
import { refuse } from "../refusal";
import type { Problem } from "./report";

export const MOST_PATH_RULES = 500;

export interface PathRule {
  pattern: string;
  feature: string;
}

/** One rule to a line: a pattern, then a feature. */
export function readPathRules(text: string): PathRule[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const words = line.trim().split(/\s+/);
    if (words[0] === "") return [];
    const feature = words.pop()?.replace(/^[#＃]/, "");
    const pattern = words.join(" ");
    if (!feature || !/^[^#!]/.test(pattern)) refuse("not-a-path-rule", { field: "rules", line: index + 1 });
    return [{ pattern, feature }];
  });
}

export const writePathRules = (rules: readonly PathRule[]) =>
  rules.map(({ pattern, feature }) => `${pattern} #${feature}`).join("\n");

/** Gives the finder of the last rule that matches a file. Patterns are those of `.gitignore`. */
export function ruleFinder<R extends { pattern: string }>(rules: readonly R[]) {
  const lastFirst = rules.toReversed().map((rule) => ({
    rule,
    // Brackets stand for themselves, as in the folder `[id]`.
    files: ignore({ ignorecase: false }).add(rule.pattern.replace(/^\.\//, "/").replaceAll("[", "\\[")),
  }));
  const found = new Map<string, R | undefined>();
  return ({ path, unrooted }: Pick<Problem, "path" | "unrooted">): R | undefined => {
    if (path === null || rules.length === 0) return undefined;
    if (!found.has(path)) {
      // Where the checkout's folder is not known, the repository may begin at any of the path's folders.
      const parts = path.split("/");
      const tails = unrooted ? parts.map((_, index) => parts.slice(index).join("/")) : [path];
      const valid = tails.filter(ignore.isPathValid);
      found.set(path, lastFirst.find(({ files }) => valid.some((tail) => files.ignores(tail)))?.rule);
    }
    return found.get(path);
  };
}
