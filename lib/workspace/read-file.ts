import { decodeText } from "@/lib/formats/decode-text";
import { gitOutput } from "./git";
import { holdsSecret, isSecretPath } from "./secret-files";
import { storeOf } from "./store";
import type { TreeFile } from "./tree";

export const MOST_FILE_BYTES = 1024 * 1024;

export type FileFault = "missing" | "folder" | "link" | "submodule" | "secret" | "too-large" | "binary" | "encoding";
export type FileText = { text: string } | { fault: FileFault };

/** The only way by which a file's content leaves the store. */
export async function readTreeFile(repositoryId: string, { path, kind, object, bytes }: TreeFile): Promise<FileText> {
  if (kind !== "file") return { fault: kind };
  if (isSecretPath(path)) return { fault: "secret" };
  if (bytes > MOST_FILE_BYTES) return { fault: "too-large" };
  const blob = await gitOutput(storeOf(repositoryId), ["cat-file", "blob", object], { mostBytes: MOST_FILE_BYTES });
  const decoded = decodeText(blob);
  if ("fault" in decoded) return decoded.fault === "empty" ? { text: "" } : { fault: decoded.fault };
  return holdsSecret(path, decoded.text) ? { fault: "secret" } : decoded;
}
