import type { z } from "zod";
import type { Delivery } from "@/lib/db/transact";
import { resultOf, unwrap } from "@/lib/domain/refusal";
import type { Attachment } from "@/lib/domain/repositories/attachment";
import type { Caller } from "../authorize";
import { createHeist } from "../heists/create-heist";
import { attachRepository } from "../repositories/attach-repository";
import { listRepositories } from "../repositories/list-repositories";

export type Start = {
  objective?: string | null;
  dossier?: string;
  adopt: boolean;
  repository?: z.input<typeof Attachment>;
};

/** A heist, with its repository attached first so that the scout can read it. */
export function startHeist(caller: Caller, { repository, ...heist }: Start & { project: string }, delivery?: Delivery) {
  return resultOf(async () => {
    const { project } = heist;
    if (repository) {
      // The same form comes again after its objective was refused.
      const { repositories } = unwrap(await listRepositories(caller, { project }));
      const attached = repositories.some(
        ({ location, branch }) => location === repository.location.trim() && branch === (repository.branch || branch),
      );
      if (!attached) unwrap(await attachRepository(caller, { ...repository, project }));
    }
    return { project, slug: unwrap(await createHeist(caller, heist, delivery)).slug };
  });
}
