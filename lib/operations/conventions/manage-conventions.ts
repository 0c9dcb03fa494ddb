import { z } from "zod";
import { db } from "@/lib/db/client";
import { lockName } from "@/lib/db/lock-name";
import { MOST_CONVENTION_CHARACTERS, MOST_CONVENTIONS } from "@/lib/domain/conventions/convention";
import { optional } from "@/lib/domain/findings/finding-input";
import { Document, Id, line, maybe, Slug } from "@/lib/domain/input";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { snapshotPath } from "@/lib/domain/repositories/snapshot";
import { sha256 } from "@/lib/domain/sha256";
import { signatureOf } from "@/lib/domain/signature";
import { andThen } from "../and-then";
import { isSeated } from "../errands/errand-rows";
import { type Acting, operation, query } from "../operation";
import { fetchRepository } from "../repositories/fetch-repository";
import { attachedTo } from "../repositories/list-repositories";
import type { DigestSubject } from "./digester-desk";
import { type LoadedConvention, loadConventions, readConventionFile } from "./load-conventions";
import { isWorthDigesting, startDigest } from "./start-digests";

const ConventionAddress = z.object({ project: Slug, id: Id });

/** Every run is paid for by a heist, and a document belongs to none, so the newest active one stands in. */
async function digestNow(context: Acting, subject: DigestSubject, again: boolean) {
  const { tx, project, actor } = context;
  const where = { projectId: project.id, status: "active" };
  const heist = (await tx.heist.findFirst({ where, orderBy: { createdAt: "desc" } })) ?? refuse("no-heist-to-pay");
  if (!(await isSeated(tx, { projectId: project.id, role: "digester" }))) refuse("no-implementer");
  return startDigest(context, { projectId: project.id, heistId: heist.id, sentBy: signatureOf(actor) }, subject, again);
}

async function textOfFile(projectId: string, path: string): Promise<string> {
  const repository = (await attachedTo(db(), projectId)).find(({ name }) => path.startsWith(`${name}/`));
  // The file may have been pushed a moment ago. If the fetch fails, the last one serves.
  if (repository) await fetchRepository(repository);
  const read = await readConventionFile(projectId, path);
  if ("text" in read) return read.text;
  const values = { field: "path", path, limit: MOST_CONVENTION_CHARACTERS };
  return refuse(read.fault === "missing" ? "convention-missing" : "convention-unreadable", values);
}

/** Adds a document, or with `id` replaces one. It is either `text` or the `path` of a file. */
export const saveConvention = operation({
  within: "project",
  allow: "own",
  input: z.object({
    project: Slug,
    id: maybe(Id),
    title: optional(line(1000)),
    text: maybe(Document),
    path: optional(line(1000)),
  }),
  async prepare(input, { project }) {
    const pasted = input.text?.replace(/\r\n?/g, "\n").trim() || null;
    if ((pasted === null) === (input.path === null)) refuse("convention-source");
    const path = input.path && (snapshotPath(input.path) || input.path);
    const text = pasted ?? (await textOfFile(project.id, path ?? ""));
    const limit = MOST_CONVENTION_CHARACTERS;
    if (text.length > limit) refuse("too-large", { field: "text", limit, actual: text.length });
    const row = { title: input.title ?? path ?? refuse("required", { field: "title" }), text: pasted, path };
    return { row, source: { text, hash: sha256(text) } };
  },
  async run(context, { id: given }, { row, source }) {
    const { tx, now, project, record } = context;
    const { title, path } = row;
    await lockName(tx, `conventions ${project.id}`);
    const all = await tx.convention.findMany({ where: { projectId: project.id }, select: { id: true, title: true } });
    if (given && !all.some(({ id }) => id === given)) refuse("not-found");
    if (!given && all.length >= MOST_CONVENTIONS) refuse("too-many-conventions", { limit: MOST_CONVENTIONS });
    if (all.some((other) => other.title === title && other.id !== given)) refuse("convention-listed", { title });

    const { id } = given
      ? await tx.convention.update({ where: { id: given }, data: row })
      : await tx.convention.create({ data: { ...row, projectId: project.id, createdAt: now } });
    record({ kind: "project.convention-saved", subjectId: id, data: { title, path, sha256: source.hash } });
    // With no model or no heist it is saved all the same, and goes whole.
    if (isWorthDigesting({ source })) await resultOf(() => digestNow(context, { title, ...source }, false));
    return { id };
  },
});

export const removeConvention = operation({
  within: "project",
  allow: "own",
  input: ConventionAddress,
  async run({ tx, project, record }, { id }) {
    const where = { id, projectId: project.id };
    const { title } = (await tx.convention.findFirst({ where })) ?? refuse("not-found");
    await tx.convention.deleteMany({ where });
    record({ kind: "project.convention-removed", subjectId: id, data: { title } });
    return { id };
  },
});

export const digestConvention = operation({
  within: "project",
  allow: "own",
  input: ConventionAddress,
  async prepare({ id }, { project }) {
    const found = (await loadConventions(project.id)).find((one) => one.id === id) ?? refuse("not-found");
    return { title: found.title, ...(found.source ?? refuse("convention-missing", { path: found.path ?? "" })) };
  },
  run: async (context, _, subject) => ({ runId: await digestNow(context, subject, true) }),
});

function stateOf(convention: LoadedConvention, status: string | undefined) {
  const { source, digest } = convention;
  if (!source) return "unread";
  if (digest?.text) return "digested";
  if (!digest) return isWorthDigesting(convention) ? "whole" : "short";
  if (status === "accepted") return "short";
  return status === "failed" || status === "cancelled" ? "failed" : "digesting";
}

async function describe(convention: LoadedConvention) {
  const { id, title, path, source, digest } = convention;
  const select = { status: true, heist: { select: { slug: true } } };
  const run = digest && (await db().agentRun.findUnique({ where: { id: digest.runId }, select }));
  return {
    ...{ id, title, path, text: source?.text ?? null, hash: source?.hash ?? null },
    state: stateOf(convention, run?.status),
    digest: digest?.text ?? null,
    runId: digest?.runId ?? null,
    heist: run?.heist.slug ?? null,
  } as const;
}

export const listConventions = andThen(
  query({
    within: "project",
    allow: "read",
    input: z.object({ project: Slug }),
    run: async ({ project }) => project.id,
  }),
  async (projectId) => ({ conventions: await Promise.all((await loadConventions(projectId)).map(describe)) }),
);
