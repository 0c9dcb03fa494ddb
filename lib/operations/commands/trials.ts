import { randomUUID } from "node:crypto";
import { z } from "zod";
import { asJson } from "@/lib/db/as-json";
import type { CommandTrial } from "@/lib/db/generated/client";
import type { Trial, TrialResult } from "@/lib/domain/commands/trial";
import { maybe, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { andThen } from "../and-then";
import { operation, query } from "../operation";
import { takeSnapshot } from "../repositories/run-snapshot";
import { needAdmin } from "./run-config";
import { runTrial } from "./run-trial";
import { loadRunConfig } from "./stored-config";

const SILENCE_MS = 60_000;

/** With no repository, the live environment. Its row has the empty name. */
const Target = z.object({ project: Slug, repository: maybe(Slug) });

function trialView({ id, repository, startedAt, heardAt, output, result }: CommandTrial, now: Date): Trial {
  const silent = now.getTime() - heardAt.getTime() > SILENCE_MS;
  const ended = (result as TrialResult | null) ?? (silent ? { lost: true as const } : null);
  return { id, repository: repository || null, startedAt: startedAt.toISOString(), output, result: ended };
}

/** Tries the saved commands on the newest code, in place of the last trial of the same thing. */
export const startTrial = andThen(
  operation({
    within: "project",
    allow: "member",
    input: Target,
    prepare(_, { actor, project }) {
      needAdmin(actor);
      return takeSnapshot(project.id);
    },
    async run({ tx, now, actor, project, record }, { repository = "" }, snapshot) {
      needAdmin(actor);
      const config = await loadRunConfig(tx, project.id);
      if (repository && !snapshot.some(({ name }) => name === repository)) refuse("not-attached", { name: repository });
      if (repository ? !config.suites.some((suite) => suite.repository === repository) : !config.environment) {
        refuse("nothing-to-try");
      }
      const key = { projectId: project.id, repository };
      const fresh = {
        id: randomUUID(),
        output: "",
        result: asJson(null),
        stopping: false,
        startedAt: now,
        heardAt: now,
      };
      const row = await tx.commandTrial.upsert({
        where: { projectId_repository: key },
        create: { ...key, ...fresh },
        update: fresh,
      });
      const tried = repository ? "suite" : "environment";
      record({ kind: "project.commands-tried", data: { tried, name: repository } });
      return { trial: trialView(row, now), snapshot, config };
    },
  }),
  async ({ trial, snapshot, config }) => {
    void runTrial({ ...trial, snapshot, config });
    return trial;
  },
);

/** The last trial of each suite and of the environment. */
export const listTrials = query({
  within: "project",
  allow: "member",
  input: z.object({ project: Slug }),
  async run({ tx, now, actor, project }) {
    needAdmin(actor);
    const rows = await tx.commandTrial.findMany({ where: { projectId: project.id }, orderBy: { repository: "asc" } });
    return { trials: rows.map((row) => trialView(row, now)) };
  },
});

export const stopTrial = operation({
  within: "project",
  allow: "member",
  input: Target,
  async run({ tx, actor, project }, { repository = "" }) {
    needAdmin(actor);
    const where = { projectId: project.id, repository };
    const { count } = await tx.commandTrial.updateMany({ where, data: { stopping: true } });
    return count > 0 ? {} : refuse("not-found");
  },
});
