import type { Tx } from "@/lib/db/client";
import type { Means } from "@/lib/domain/acceptance/plan";
import type { Subject } from "@/lib/domain/acceptance/way-round";
import { loadRunConfig } from "../commands/stored-config";
import { isSeated } from "../errands/errand-rows";
import { attachedTo } from "../repositories/list-repositories";

/** What a project can run steps with, and the names that a live review must cover. It holds no secret. */
export async function meansOf(tx: Tx, projectId: string) {
  const { suites, environment } = await loadRunConfig(tx, projectId);
  const repositories = await attachedTo(tx, projectId);
  const means: Means = {
    repositories: repositories.length > 0,
    suites: repositories.every(({ name }) => suites.some(({ repository }) => repository === name)),
    environment: environment && { screen: environment.address !== null, endToEnd: environment.endToEnd !== null },
    model: await isSeated(tx, { projectId, role: "reviewer" }),
  };
  const names = (all: { name: string }[] = []) => all.map(({ name }) => name);
  const commanded = suites.map(({ repository }): Subject => `suite:${repository}`);
  if (environment) commanded.push("environment");
  if (environment?.endToEnd) commanded.push("end-to-end");
  return {
    means,
    commanded,
    surface: { roles: names(environment?.roles), dependencies: names(environment?.dependencies) },
  };
}
