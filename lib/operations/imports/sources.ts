import { z } from "zod";
import { db } from "@/lib/db/client";
import { snapshot } from "@/lib/db/transact";
import { FOLDERS, MOST_IMPORTED, mayBeRecord, recordPath, type SentFile } from "@/lib/domain/imports/layout";
import { checkLimit } from "@/lib/domain/imports/plan-import";
import type { Cause } from "@/lib/domain/imports/report";
import { Id, line, MOST_DOCUMENT_BYTES, maybe, Slug } from "@/lib/domain/input";
import { refuse, unwrap } from "@/lib/domain/refusal";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { decodeText } from "@/lib/formats/decode-text";
import { type GivenFile, readFolder } from "@/lib/formats/read-folder";
import { type FileFault, readTreeFile } from "@/lib/workspace/read-file";
import { filesUnder, loadTree } from "@/lib/workspace/tree";
import type { Reading } from "../operation";
import { fetchRepository } from "../repositories/fetch-repository";
import { findRepository } from "../repositories/list-repositories";

const MEGABYTE = 2 ** 20;

export const Files = z
  .array(
    z.object({
      path: line(500),
      content: z
        .string()
        .regex(/^[A-Za-z0-9+/]*={0,2}$/)
        .nullish(),
    }),
  )
  .max(MOST_IMPORTED.files);

/** Files that are sent, an attached repository's name, or the id of files that were offered. */
export const Source = z.object({ project: Slug, files: maybe(Files), repository: maybe(Slug), offer: maybe(Id) });

export function decodeSent(files: SentFile[]): GivenFile[] {
  checkLimit(
    "megabytes",
    files.reduce((sum, { content }) => sum + Buffer.byteLength(content ?? "", "base64"), 0) / MEGABYTE,
  );
  return files.map(({ path: sent, content }): GivenFile => {
    const path = recordPath(sent);
    if (path === null || !mayBeRecord(path)) return { path: path ?? sent, fault: "not-a-record" };
    // A client leaves out the bytes of a link, or of a file that is too large.
    const bytes = typeof content === "string" ? Buffer.from(content, "base64") : null;
    return bytes === null || bytes.length > MOST_DOCUMENT_BYTES
      ? { path, fault: bytes ? "too-large" : "not-sent" }
      : { path, ...decodeText(bytes) };
  });
}

function causeOf(fault: FileFault): Cause {
  return fault === "missing" || fault === "folder" || fault === "link" || fault === "submodule" ? "not-a-file" : fault;
}

async function fromRepository(projectId: string, name: string) {
  const repository = await snapshot((tx) => findRepository(tx, projectId, name));
  const { commit } = unwrap(await fetchRepository(repository));
  const tree = await loadTree({ id: repository.id, commit });
  const found = FOLDERS.flatMap((folder) => filesUnder(tree, folder));
  checkLimit("files", found.length);
  checkLimit("megabytes", found.reduce((sum, { path, bytes }) => sum + (mayBeRecord(path) ? bytes : 0), 0) / MEGABYTE);
  const given: GivenFile[] = [];
  for (const file of found) {
    const { path } = file;
    const read = mayBeRecord(path) ? await readTreeFile(repository.id, file) : null;
    if (read && "text" in read) given.push(read.text === "" ? { path, fault: "empty" } : { path, text: read.text });
    else given.push({ path, fault: read ? causeOf(read.fault) : "not-a-record" });
  }
  return { folder: readFolder(given), source: `${name}@${shortCommit(commit)}` };
}

async function offered(projectId: string, id: string): Promise<SentFile[]> {
  const row = (await db().importOffer.findFirst({ where: { projectId, id } })) ?? refuse("not-found");
  return row.files as SentFile[];
}

/** Slow: call it before the transaction. */
export async function readSource(
  { files, repository, offer }: z.output<typeof Source>,
  { project }: Pick<Reading, "project">,
) {
  if ([files, repository, offer].filter(Boolean).length !== 1) refuse("import-source", { field: "files" });
  if (repository) return fromRepository(project.id, repository);
  return { folder: readFolder(decodeSent(files ?? (await offered(project.id, offer ?? "")))), source: null };
}
