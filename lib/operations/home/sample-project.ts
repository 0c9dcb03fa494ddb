import { z } from "zod";
import { lockName } from "@/lib/db/lock-name";
import { transact } from "@/lib/db/transact";
import { LANGUAGES } from "@/lib/domain/language";
import { SAMPLE_TEXTS } from "@/lib/domain/sample/texts";
import { accountOperation } from "../operation";
import { insertProject } from "../projects/insert-project";

export const claimSampleProject = accountOperation({
  allow: "person",
  input: z.object({ language: z.enum(LANGUAGES) }),
  async run({ person, ...writing }, { language }) {
    await lockName(writing.tx, `sample ${person.id}`);
    const earlier = await writing.tx.project.findFirst({
      where: { sample: true, members: { some: { userId: person.id } } },
      select: { slug: true },
    });
    if (earlier) return { project: earlier.slug, fresh: false };
    const name = SAMPLE_TEXTS[language].project;
    const draft = { name, language, timeZone: "UTC", workingAlone: false, sample: true };
    return { project: (await insertProject(writing, person, draft)).slug, fresh: true };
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
