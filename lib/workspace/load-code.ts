import { type Code, isWorthLoading } from "@/lib/domain/audit/imports";
import { decodeText } from "@/lib/formats/decode-text";
import { gitOutput } from "./git";
import { MOST_FILE_BYTES } from "./read-file";
import { storeOf } from "./store";
import type { Tree } from "./tree";

const MOST_CODE_BYTES = 64 * 1024 * 1024;

/** A commit's source files in one call, to trace wiring and imports. The texts are for that alone, never for showing. */
export async function loadCode(repositoryId: string, tree: Tree): Promise<Code & { cut: boolean }> {
  let room = MOST_CODE_BYTES;
  const files = [...tree.files.values()]
    .filter(({ path, kind, bytes }) => kind === "file" && bytes <= MOST_FILE_BYTES && isWorthLoading(path))
    .filter(({ bytes }) => {
      room -= bytes + 2;
      return room >= 0;
    });
  const input = files.map(({ object }) => `${object}\n`).join("");
  const options = { input, seconds: 120, mostBytes: MOST_CODE_BYTES };
  // With an empty heading, each object stands between two line feeds.
  const output = await gitOutput(storeOf(repositoryId), ["cat-file", "--batch="], options);

  const texts = new Map<string, string>();
  let at = 0;
  for (const { path, bytes } of files) {
    const decoded = decodeText(output.subarray(at + 1, at + 1 + bytes));
    if ("text" in decoded) texts.set(path, decoded.text);
    at += bytes + 2;
  }
  return { paths: new Set(tree.files.keys()), texts, cut: tree.cut || room < 0 };
}
