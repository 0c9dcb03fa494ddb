import { hash } from "node:crypto";
import type { CodeFault } from "@/lib/domain/findings/finding-code";
import { type PinnedRepository, type Snapshot, snapshotPath } from "@/lib/domain/repositories/snapshot";
import type { LapseCause } from "@/lib/domain/scans/effects";
import { type CitedPackage, citedPackage, holdsPackage } from "@/lib/domain/tolerance/cited-package";
import { readTreeFile } from "./read-file";
import { loadTree, type Tree, type TreeFile } from "./tree";

/** The cited lines, alone and with their neighbours, and how often they stand in the file. */
type Lines = { length: number; hash: string; count: number; before: number; after: number; around: string };

/** What a finding cites, as hashes, so that no secret is copied. With neither part, the whole file is watched. */
export type Pin = { repositoryId: string; path: string; object: string; lines?: Lines; package?: CitedPackage };

export type Citation = { path: string; line: number | null; evidence: string };

const NEIGHBOURS = 2;
const MOST_LINES = 50;

const hashOf = (lines: readonly string[], start: number, length: number) =>
  hash("sha256", lines.slice(start, start + length).join("\n"), "base64url");

const countOf = (lines: readonly string[], length: number, wanted: string) =>
  lines.filter((_, start) => hashOf(lines, start, length) === wanted).length;

/** The cited line, and those below it that the evidence quotes. */
function pinLines(lines: readonly string[], start: number, evidence: string): Lines {
  const quoted = new Set(evidence.split("\n").map((line) => line.trim()));
  let length = 1;
  while (length < MOST_LINES && lines[start + length] && quoted.has(lines[start + length] ?? "")) length++;
  const own = hashOf(lines, start, length);
  const [before, after] = [Math.min(NEIGHBOURS, start), Math.min(NEIGHBOURS, lines.length - start - length)];
  const around = hashOf(lines, start - before, before + length + after);
  return { length, hash: own, count: countOf(lines, length, own), before, after, around };
}

/** They may have moved. Where one of several alike is gone, their neighbours tell whether it was this one. */
function holdsLines(lines: readonly string[], { length, hash: own, count, before, after, around }: Lines) {
  return countOf(lines, length, own) >= count || countOf(lines, before + length + after, around) > 0;
}

/** Pins what findings cite in one snapshot, and compares earlier pins with it. */
export async function openCitedCode(snapshot: Snapshot) {
  const trees = new Map<PinnedRepository, Tree>();
  for (const repository of snapshot) trees.set(repository, await loadTree(repository));
  const texts = new Map<string, string[] | null>();

  async function linesOf(repositoryId: string, file: TreeFile) {
    if (!texts.has(file.object)) {
      const read = await readTreeFile(repositoryId, file);
      texts.set(file.object, "text" in read ? read.text.split("\n").map((line) => line.trim()) : null);
    }
    return texts.get(file.object);
  }

  /** An audit's path begins with the repository's name, and a scanner's does not. */
  function placesOf(given: string) {
    const path = snapshotPath(given) ?? "";
    const holding = (inner: (repository: PinnedRepository) => string) =>
      [...trees].flatMap(([repository, { files }]) => {
        const file = files.get(inner(repository));
        return file ? [{ repositoryId: repository.id, file }] : [];
      });
    const named = holding(({ name }) => (path.startsWith(`${name}/`) ? path.slice(name.length + 1) : ""));
    return named.length > 0 ? named : holding(() => path);
  }

  const treeOf = (pin: Pin) => [...trees].find(([{ id }]) => id === pin.repositoryId)?.[1];

  return {
    /** The file that a finding's path names, not yet masked. */
    async read(path: string): Promise<{ repositoryId: string; text: string } | { fault: CodeFault }> {
      const [place, other] = placesOf(path);
      if (!place || other) return { fault: place ? "ambiguous" : "missing" };
      const read = await readTreeFile(place.repositoryId, place.file);
      if ("text" in read) return { ...read, repositoryId: place.repositoryId };
      return { fault: read.fault === "folder" ? "missing" : read.fault };
    },

    /** Whether the pinned file's path is still there. */
    holds: (pin: Pin) => treeOf(pin)?.files.has(pin.path) ?? false,

    /** Null if it cites nothing that can be watched here. */
    async pin({ path, line, evidence }: Citation): Promise<Pin | null> {
      const [place, other] = placesOf(path);
      if (!place || other) return null;
      const { repositoryId, file } = place;
      const whole = { repositoryId, path: file.path, object: file.object };
      const lines = await linesOf(repositoryId, file);
      const cited = citedPackage(evidence);
      if (!lines) return line !== null && !cited ? whole : null;
      if (cited && holdsPackage(lines, cited)) return { ...whole, package: cited };
      return line !== null && line <= lines.length ? { ...whole, lines: pinLines(lines, line - 1, evidence) } : null;
    },

    /** The pin as it stands in this snapshot, or what changed. */
    async follow(pin: Pin): Promise<Pin | LapseCause> {
      const tree = treeOf(pin);
      const file = tree?.files.get(pin.path) ?? tree?.files.values().find(({ object }) => object === pin.object);
      if (!tree || (!file && tree.cut)) return pin;
      const lines = file && file.object !== pin.object && (await linesOf(pin.repositoryId, file));
      const holds =
        lines && (pin.package ? holdsPackage(lines, pin.package) : pin.lines && holdsLines(lines, pin.lines));
      if (file && (holds || file.object === pin.object)) return { ...pin, path: file.path, object: file.object };
      return pin.package ? "version-changed" : "lines-changed";
    },
  };
}
