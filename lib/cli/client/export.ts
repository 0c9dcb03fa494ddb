import { randomUUID } from "node:crypto";
import { lstat, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { recordPath } from "@/lib/domain/imports/layout";
import { ClientError } from "./client-error";
import { call } from "./http";
import { counted, print, printJson, styled, withProgress } from "./output";
import { heistOf } from "./subject";

const Exported = z.object({ files: z.array(z.object({ path: z.string(), text: z.string() })) });

function unsafe(path: string, why: string): never {
  throw new ClientError("unsafe-path", `${path} ${why}. Nothing was written.`);
}

/** Refuses a path that would lead out of the two folders, by its name or through a link. */
async function stateOf(folder: string, { path, text }: { path: string; text: string }) {
  if (recordPath(path) !== path || /[:\p{Cc}]|\/\.git\//iu.test(path)) unsafe(path, "is no path for a record");
  const parts = path.split("/");
  for (let depth = 1; depth <= parts.length; depth++) {
    const place = parts.slice(0, depth).join("/");
    const found = await lstat(join(folder, place)).catch((error) =>
      error.code === "ENOENT" ? null : Promise.reject(error),
    );
    if (!found) return "new";
    if (found.isSymbolicLink()) unsafe(place, "is a link, and links are not followed");
    if (depth < parts.length ? !found.isDirectory() : !found.isFile()) unsafe(place, "is in the way");
  }
  // Git may have checked it out with other line endings.
  return (await readFile(join(folder, path), "utf8")).replaceAll("\r\n", "\n") === text.replaceAll("\r\n", "\n")
    ? "same"
    : "different";
}

/** Writes all the files or, if one is there with other content, none. */
export async function exportFiles(
  folder: string,
  options: { project: string; heist: string; force?: boolean; json?: boolean },
) {
  const { project, heist, force, json } = options;
  const { path: address, missing } = heistOf(project, heist);
  const { files } = await withProgress("Exporting", call(`${address}/export`, Exported, { missing }));
  const states = new Map<string, string>();
  for (const file of files) states.set(file.path, await stateOf(folder, file));
  const pathsIn = (...wanted: string[]) =>
    [...states].filter(([, state]) => wanted.includes(state)).map(([path]) => path);
  const [unchanged, different] = [pathsIn("same"), pathsIn("different")];
  const isStopped = different.length > 0 && !force;
  const written = isStopped ? [] : pathsIn("new", "different");

  for (const { path, text } of files.filter((file) => written.includes(file.path))) {
    const file = join(folder, path);
    const draft = join(dirname(file), `.${randomUUID()}`);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(draft, text, { flag: "wx" });
    await rename(draft, file);
  }

  if (json) printJson({ written, unchanged, different });
  else if (isStopped) {
    for (const path of different) print(styled("red", "differs  "), path);
    print("Nothing was written. Add --force to replace these, or name another folder.");
  } else {
    for (const path of written) print(styled("green", different.includes(path) ? "replaced " : "wrote    "), path);
    print(`${counted(written.length, "file")} written, ${unchanged.length} unchanged.`);
  }
  return isStopped ? 1 : 0;
}
