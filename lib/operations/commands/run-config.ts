import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { lockName } from "@/lib/db/lock-name";
import type { PersonActor } from "@/lib/domain/access";
import { mapSecrets, RunConfigInput, secretsOf } from "@/lib/domain/commands/config";
import { guessEnvironment, guessSuite } from "@/lib/domain/commands/guess";
import { Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { gatherClues } from "@/lib/workspace/commands/clues";
import { findSandbox } from "@/lib/workspace/commands/sandbox";
import { andThen } from "../and-then";
import { operation, query } from "../operation";
import { attachedTo } from "../repositories/list-repositories";
import { loadRunConfig, publicConfig, storeRunConfig, withoutSecrets } from "./stored-config";

/** Whoever sets a command runs code on this server, so owning the project is not enough. */
export function needAdmin({ person }: PersonActor) {
  if (!person.admin) refuse("needs-admin");
}

export const readRunConfig = query({
  within: "project",
  allow: "member",
  input: z.object({ project: Slug }),
  async run({ tx, actor, project }) {
    const config = await loadRunConfig(tx, project.id);
    return actor.person.admin ? withoutSecrets(config) : publicConfig(config);
  },
});

/** Replaces the whole configuration. A password or a secret that is left out keeps the value that its name had. */
export const setRunConfig = operation({
  within: "project",
  allow: "member",
  input: RunConfigInput.extend({ project: Slug }),
  async run({ tx, actor, project, record }, { project: _, ...given }) {
    needAdmin(actor);
    // There may be no row to lock yet.
    await lockName(tx, `commands ${project.id}`);
    const attached = (await attachedTo(tx, project.id)).map(({ name }) => name);
    for (const [index, { repository: name }] of given.suites.entries()) {
      if (!attached.includes(name)) refuse("not-attached", { name, field: `suites.${index}.repository` });
    }
    const before = await loadRunConfig(tx, project.id);
    const kept = secretsOf(before);
    const config = mapSecrets(given, (value, key, field) => value ?? kept.get(key) ?? refuse("required", { field }));

    if (!isDeepStrictEqual(config, before)) {
      await storeRunConfig(tx, project.id, config);
      const newSecrets = [...secretsOf(config)].filter(([key, value]) => kept.get(key) !== value).map(([key]) => key);
      record({ kind: "project.commands-set", data: { ...publicConfig(config), newSecrets } });
    }
    return withoutSecrets(config);
  },
});

/** What the repositories suggest, as they were last fetched, and whether this server has a sandbox. */
export const guessRunConfig = andThen(
  query({
    within: "project",
    allow: "member",
    input: z.object({ project: Slug }),
    run({ tx, actor, project }) {
      needAdmin(actor);
      return attachedTo(tx, project.id);
    },
  }),
  async (repositories) => {
    // A restored server lacks the commits until the next fetch, and then has no guess to offer.
    const gathered = await Promise.all(repositories.map((repository) => gatherClues(repository).catch(() => null)));
    const clues = gathered.filter((one) => one !== null);
    const sandbox = await findSandbox();
    return {
      suites: clues.map(guessSuite).filter((suite) => suite !== null),
      environment: guessEnvironment(clues),
      sandboxFault: "fault" in sandbox ? sandbox.fault : null,
    };
  },
);
