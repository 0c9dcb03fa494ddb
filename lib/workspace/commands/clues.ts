import { z } from "zod";
import type { Clues } from "@/lib/domain/commands/guess";
import type { PinnedRepository } from "@/lib/domain/repositories/snapshot";
import { testFilesIn } from "../facts";
import { readTreeFile } from "../read-file";
import { loadTree } from "../tree";

const Manifest = z.object({ scripts: z.record(z.string(), z.unknown()) });

function scriptsIn(text: string) {
  try {
    return Manifest.parse(JSON.parse(text)).scripts;
  } catch {
    return {};
  }
}

export async function gatherClues(repository: PinnedRepository): Promise<Clues> {
  const tree = await loadTree(repository);
  const manifest = tree.files.get("package.json");
  const read = manifest && (await readTreeFile(repository.id, manifest));
  return {
    name: repository.name,
    top: [...tree.files.keys()].filter((path) => !path.includes("/")),
    tests: testFilesIn(tree),
    scripts: read && "text" in read ? scriptsIn(read.text) : {},
  };
}
