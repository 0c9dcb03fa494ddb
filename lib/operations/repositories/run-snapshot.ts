import { db } from "@/lib/db/client";
import { Prisma, type Repository } from "@/lib/db/generated/client";
import { refuse } from "@/lib/domain/refusal";
import { type Snapshot, shortCommit } from "@/lib/domain/repositories/snapshot";
import type { Errand } from "@/lib/domain/runs/errand";
import { openReader, type Reader } from "@/lib/workspace/reader";
import { isPinned, pin } from "@/lib/workspace/store";
import { fetchRepository } from "./fetch-repository";
import { attachedTo } from "./list-repositories";

export const READING_ROLES = ["scout", "proposer", "devils-advocate"];
const UNSET = { snapshot: { equals: Prisma.DbNull } };

async function pinNewest(repository: Repository) {
  const { id, name } = repository;
  const fetched = await fetchRepository(repository);
  if (fetched.ok) return { id, name, ...fetched.value };
  return refuse(fetched.refusal.code, { ...fetched.refusal.values, repository: name });
}

export const takeSnapshot = async (projectId: string): Promise<Snapshot> =>
  Promise.all((await attachedTo(db(), projectId)).map(pinNewest));

async function findRun(runId: string) {
  const { role, grillingId, heist, snapshot, grilling } = await db().agentRun.findUniqueOrThrow({
    where: { id: runId },
    select: {
      role: true,
      grillingId: true,
      snapshot: true,
      heist: { select: { projectId: true } },
      grilling: { select: { snapshot: true } },
    },
  });
  const [own, shared] = [snapshot, grilling?.snapshot ?? null] as [Snapshot | null, Snapshot | null];
  return { role, grillingId, projectId: heist.projectId, own, shared };
}

/** The first to write a snapshot fixes it, and whoever raced with them reads theirs. */
async function fixSnapshot(runId: string): Promise<Snapshot> {
  const { role, grillingId, projectId, own, shared } = await findRun(runId);
  if (own || !READING_ROLES.includes(role)) return own ?? [];

  let snapshot = shared ?? (await takeSnapshot(projectId));
  if (grillingId && !shared) {
    await db().grilling.updateMany({ where: { id: grillingId, ...UNSET }, data: { snapshot } });
    snapshot = (await findRun(runId)).shared ?? snapshot;
  }
  return keepSnapshot(runId, snapshot);
}

async function keepSnapshot(runId: string, snapshot: Snapshot): Promise<Snapshot> {
  await db().agentRun.updateMany({ where: { id: runId, status: { not: "accepted" }, ...UNSET }, data: { snapshot } });
  return (await findRun(runId)).own ?? [];
}

/** A worker on another machine, or a restored database, has a store that lacks the commits. They are fetched again. */
export async function restoredReader(snapshot: Snapshot): Promise<Reader | null> {
  for (const { id, name, commit } of snapshot) {
    if (await isPinned(id, commit)) continue;
    const repository = await db().repository.findFirst({ where: { id, detachedAt: null } });
    if (repository) await pinNewest(repository);
    if (!(await pin(id, commit))) refuse("snapshot-lost", { commit: shortCommit(commit), repository: name });
  }
  return snapshot.length > 0 ? openReader(snapshot) : null;
}

/**
 * What a run may read: a fresh snapshot for the scout, and the Grilling's one for the Proposer and the Devil's
 * Advocate. Null for any other role, and with no repository. It checks no access, may fetch, and refuses if that fails.
 */
export async function openRunReader(runId: string): Promise<Reader | null> {
  return restoredReader(await fixSnapshot(runId));
}

/** An errand's reader. The snapshot is taken once, by the first attempt, and is empty with no repository. */
export async function openErrandReader({ id, snapshot }: Errand, take: () => Promise<Snapshot | null>) {
  return restoredReader(snapshot ?? (await keepSnapshot(id, (await take()) ?? [])));
}

/** What a run may cite. A later role has no tools, but may repeat what was quoted from its Grilling's snapshot. */
export async function openCitableReader(runId: string): Promise<Reader | null> {
  const { own, shared } = await findRun(runId);
  return restoredReader(own ?? shared ?? []);
}
