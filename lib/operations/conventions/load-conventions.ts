import { db } from "@/lib/db/client";
import { type BriefedConvention, MOST_CONVENTION_CHARACTERS } from "@/lib/domain/conventions/convention";
import { sha256 } from "@/lib/domain/sha256";
import { openReader } from "@/lib/workspace/reader";
import { isPinned } from "@/lib/workspace/store";
import { fetchRepository } from "../repositories/fetch-repository";
import { attachedTo } from "../repositories/list-repositories";

/** From the default branch as last fetched, so that no feature can loosen the rules that it is judged by. */
export async function readConventionFile(projectId: string, path: string) {
  const repository = (await attachedTo(db(), projectId)).find(({ name }) => path.startsWith(`${name}/`));
  if (!repository) return { fault: "missing" } as const;
  const stored = await isPinned(repository.id, repository.commit);
  const fetched = stored ? ({ ok: true, value: repository } as const) : await fetchRepository(repository);
  if (!fetched.ok) return { fault: "missing" } as const;
  const read = await openReader([{ ...repository, commit: fetched.value.commit }]).read(path);
  return "text" in read && read.text.length > MOST_CONVENTION_CHARACTERS ? ({ fault: "too-large" } as const) : read;
}

/** Each document as it is now, with what the digester has made of that very text. It runs git. */
export async function loadConventions(projectId: string) {
  const rows = await db().convention.findMany({ where: { projectId }, orderBy: { id: "asc" } });
  return Promise.all(
    rows.map(async ({ id, title, path, text }) => {
      const read = path === null ? { text: text ?? "" } : await readConventionFile(projectId, path);
      if ("fault" in read) return { id, title, path, fault: read.fault, source: null, digest: null };
      const hash = sha256(read.text);
      const digest = await db().digest.findUnique({ where: { projectId_hash: { projectId, hash } } });
      return { id, title, path, fault: null, source: { text: read.text, hash }, digest };
    }),
  );
}

export type LoadedConvention = Awaited<ReturnType<typeof loadConventions>>[number];

export function briefed({ title, source, digest }: LoadedConvention): BriefedConvention {
  if (!source) return { title, form: "unread", text: "" };
  return digest?.text ? { title, form: "digest", text: digest.text } : { title, form: "whole", text: source.text };
}
