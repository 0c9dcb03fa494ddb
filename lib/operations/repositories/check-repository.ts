import { asJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import { OptionalProse } from "@/lib/domain/input";
import { refuse, unwrap } from "@/lib/domain/refusal";
import { credentialFor, OptionalBranch } from "@/lib/domain/repositories/attachment";
import { parseLocation } from "@/lib/domain/repositories/location";
import { seal } from "@/lib/secrets";
import { fetchBranch } from "@/lib/workspace/fetch";
import { operation } from "../operation";
import { allowedSource, fetchRepository, storedCredential } from "./fetch-repository";
import { findRepository, RepositoryAddress, repositoryView } from "./list-repositories";

/** Fetches again. Another branch or a new credential is kept only if the fetch works with it. */
export const checkRepository = operation({
  within: "project",
  allow: "own",
  input: RepositoryAddress.extend({ branch: OptionalBranch, credential: OptionalProse }),
  async prepare(input, { project }) {
    const repository = await findRepository(db(), project.id, input.name);
    const { id } = repository;
    const location = parseLocation(repository.location);
    const given = credentialFor(location, input.credential);
    const branch = input.branch ?? repository.branch;
    if (given === null && branch === repository.branch) {
      unwrap(await fetchRepository(repository));
      return { id, change: null };
    }
    const fetched = await fetchBranch(id, await allowedSource(location, given ?? storedCredential(repository)), branch);
    return { id, change: { ...fetched, credential: given ? seal(given) : undefined } };
  },
  async run({ tx, now, project, record }, { name }, { id, change }) {
    if (change) {
      const data = { ...change, fault: asJson(null), checkedAt: now };
      const { count } = await tx.repository.updateMany({ where: { id, detachedAt: null }, data });
      if (count === 0) refuse("not-found");
      const newCredential = change.credential !== undefined;
      record({ kind: "repository.changed", subjectId: id, data: { name, branch: change.branch, newCredential } });
    }
    return repositoryView(await findRepository(tx, project.id, name));
  },
});
