import { askDons, featuresAskedAbout } from "../gates/ask-don";
import { operation } from "../operation";
import { findRepository, RepositoryAddress } from "./list-repositories";

/** Erases its credential, and leaves it out of every later snapshot. Those that were taken stay readable. */
export const detachRepository = operation({
  within: "project",
  allow: "own",
  input: RepositoryAddress,
  async run(context, { name }) {
    const { tx, now, project, record } = context;
    const { id } = await findRepository(tx, project.id, name);
    const data = { detachedAt: now, credential: null };
    const { count } = await tx.repository.updateMany({ where: { id, detachedAt: null }, data });
    if (count > 0) record({ kind: "repository.detached", subjectId: id, data: { name } });
    await askDons(context, await featuresAskedAbout(context));
    return { name };
  },
});
