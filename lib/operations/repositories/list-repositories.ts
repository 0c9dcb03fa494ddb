import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import type { Repository } from "@/lib/db/generated/client";
import { Slug } from "@/lib/domain/input";
import { type Refusal, refuse } from "@/lib/domain/refusal";
import { parseLocation } from "@/lib/domain/repositories/location";
import { query } from "../operation";

export const RepositoryAddress = z.object({ project: Slug, name: Slug });

export const attachedTo = (tx: Tx, projectId: string) =>
  tx.repository.findMany({ where: { projectId, detachedAt: null }, orderBy: { name: "asc" } });

export async function findRepository(tx: Tx, projectId: string, name: string): Promise<Repository> {
  return (await tx.repository.findFirst({ where: { projectId, name, detachedAt: null } })) ?? refuse("not-found");
}

/** All of a repository that ever leaves the server. */
export function repositoryView({ name, location, branch, commit, credential, checkedAt, fault }: Repository) {
  const { kind } = parseLocation(location);
  const hasCredential = credential !== null;
  return { name, location, kind, branch, commit, hasCredential, checkedAt, fault: fault as Refusal | null };
}

export const listRepositories = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  run: async ({ tx, project }) => ({ repositories: (await attachedTo(tx, project.id)).map(repositoryView) }),
});
