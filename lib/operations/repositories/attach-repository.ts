import { randomUUID } from "node:crypto";
import { db } from "@/lib/db/client";
import type { Person } from "@/lib/domain/access";
import { parseInput, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { Attachment, credentialFor } from "@/lib/domain/repositories/attachment";
import { liesWithin, nameFrom, parseLocation } from "@/lib/domain/repositories/location";
import { seal } from "@/lib/secrets";
import { fetchBranch, probeSource } from "@/lib/workspace/fetch";
import { removeStore } from "@/lib/workspace/store";
import { authorizeAccount, type Caller } from "../authorize";
import { askDons, featuresAskedAbout } from "../gates/ask-don";
import { operation } from "../operation";
import { insertPlace, placeOf } from "./allowed-places";
import { allowedSource } from "./fetch-repository";
import { attachedTo, repositoryView } from "./list-repositories";

/** The source, and the place that attaching it allows: an admin's address, or a folder that an admin asks to allow. */
async function sourceToAttach(person: Person, { allowFolder, ...given }: Attachment) {
  const location = parseLocation(given.location);
  if (allowFolder && !person.admin) refuse("needs-admin");
  const allowing = person.admin && (location.kind !== "folder" || allowFolder) ? [await placeOf(location)] : [];
  return { allowing, source: await allowedSource(location, credentialFor(location, given.credential), allowing) };
}

/** Refuses as attaching would, for a project that does not exist yet. */
export async function probeAttachment(caller: Caller, raw: unknown): Promise<void> {
  const person = await authorizeAccount(db(), caller, "person");
  const input = parseInput(Attachment, raw);
  await probeSource((await sourceToAttach(person, input)).source, input.branch);
}

const nameTaken = (name: string) => refuse("repository-name-taken", { field: "name", name });

/** Only what could be fetched is attached. */
export const attachRepository = operation({
  within: "project",
  allow: "own",
  input: Attachment.extend({ project: Slug }),
  async prepare(input, { actor, project }) {
    const { source, allowing } = await sourceToAttach(actor.person, input);
    const name = input.name ?? nameFrom(source.location);
    if ((await attachedTo(db(), project.id)).some((other) => other.name === name)) nameTaken(name);
    const id = randomUUID();
    const fetched = await fetchBranch(id, source, input.branch).catch(async (error) => {
      await removeStore(id);
      throw error;
    });
    const credential = source.credential && seal(source.credential);
    return { allowing, row: { id, name, location: source.location.text, credential, ...fetched } };
  },
  async run(context, _, { allowing, row }) {
    const { tx, now, actor, project, record } = context;
    const data = { ...row, projectId: project.id, checkedAt: now };
    const [attached] = await tx.repository.createManyAndReturn({ data, skipDuplicates: true });
    if (!attached) return removeStore(row.id).then(() => nameTaken(row.name));

    const allowed = await tx.allowedPlace.findMany();
    for (const place of allowing) {
      if (!allowed.some((wider) => liesWithin(place, wider.place))) await insertPlace(context, actor.person, place);
    }
    const { id, name, location, branch, commit } = attached;
    record({ kind: "repository.attached", subjectId: id, data: { name, location, branch, commit } });
    await askDons(context, await featuresAskedAbout(context));
    return repositoryView(attached);
  },
});
