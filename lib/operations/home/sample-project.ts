import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { transact } from "@/lib/db/transact";
import type { Person } from "@/lib/domain/access";
import { LANGUAGES } from "@/lib/domain/language";
import { LAST_HEIST } from "@/lib/domain/sample/sample";
import { SAMPLE_TEXTS } from "@/lib/domain/sample/texts";
import { accountOperation, accountQuery } from "../operation";
import { insertProject } from "../projects/insert-project";

/** One that others have joined is in use, and so is never made again. */
async function sampleOf(tx: Tx, { id: userId }: Person) {
  const found = await tx.project.findFirst({
    where: { sample: true, members: { some: { userId } } },
    select: { slug: true, _count: { select: { members: true, heists: { where: { slug: LAST_HEIST } } } } },
  });
  return found && { project: found.slug, halfMade: found._count.heists === 0 && found._count.members === 1 };
}

export const findSampleProject = accountQuery({
  allow: "person",
  input: z.object({}),
  run: async ({ tx, person }) => ({ personId: person.id, sample: await sampleOf(tx, person) }),
});

export const beginSampleProject = accountOperation({
  allow: "person",
  input: z.object({ language: z.enum(LANGUAGES) }),
  async run({ person, ...writing }, { language }) {
    const name = SAMPLE_TEXTS[language].project;
    const draft = { name, language, timeZone: "UTC", workingAlone: false, sample: true };
    return { project: (await insertProject(writing, person, draft)).slug };
  },
});

/** For a sample that could not be finished. A ledger is never deleted, but a project without members exists for nobody. */
export function discardSampleProject(slug: string): Promise<void> {
  return transact(async ({ tx, now }) => {
    const project = { slug, sample: true };
    await tx.member.deleteMany({ where: { project } });
    await tx.token.updateMany({ where: { project, revokedAt: null }, data: { revokedAt: now } });
  });
}
