import { z } from "zod";
import { lockName } from "@/lib/db/lock-name";
import { LANGUAGES, type Language } from "@/lib/domain/language";
import { resultOf, unwrap } from "@/lib/domain/refusal";
import { en } from "@/lib/domain/sample/en";
import { ja } from "@/lib/domain/sample/ja";
import {
  REQUESTED,
  SAMPLE_FEATURES,
  SAMPLE_FINDINGS,
  type SampleFinding,
  type SampleText,
} from "@/lib/domain/sample/sample";
import type { Caller } from "../authorize";
import { addFeature } from "../features/add-feature";
import { fileFinding } from "../findings/file-finding";
import { createHeist } from "../heists/create-heist";
import { fileNote } from "../notes/file-note";
import { accountOperation } from "../operation";
import { createToken } from "../projects/create-token";
import { insertProject } from "../projects/insert-project";
import { revokeToken } from "../projects/revoke-token";
import { setConstitution } from "../projects/set-constitution";
import { requestTolerance } from "../tolerance/request-tolerance";

const TEXTS: Record<Language, SampleText> = { en, ja };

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
    const draft = { name: TEXTS[language].project, language, timeZone: "UTC", workingAlone: false, sample: true };
    return { project: (await insertProject(writing, person, draft)).slug, fresh: true };
  },
});

// A CI token counts as no person, so the request that it makes is one that the sample's owner may decide.
async function review(owner: Caller, project: string, heist: string, text: SampleText) {
  const { id, token } = unwrap(await createToken(owner, { project, name: text.reviewer, scope: "check", ci: true }));
  for (const key of Object.keys(SAMPLE_FINDINGS) as SampleFinding[]) {
    const finding = unwrap(await fileFinding({ token }, { project, ...SAMPLE_FINDINGS[key], ...text.findings[key] }));
    if (key === REQUESTED) unwrap(await requestTolerance({ token }, { findingId: finding.id, ...text.request }));
  }
  unwrap(await fileNote({ token }, { project, heist, ...text.note }));
  unwrap(await revokeToken(owner, { project, id }));
}

/** Makes a person's one sample project through the ordinary operations. It answers and decides nothing for them. */
export function loadSample(caller: Caller, language: Language) {
  return resultOf(async () => {
    const { project, fresh } = unwrap(await claimSampleProject(caller, { language }));
    if (!fresh) return { project };

    const text = TEXTS[language];
    const heist = "pre-orders";
    unwrap(await setConstitution(caller, { project, constitution: text.constitution }));
    unwrap(await createHeist(caller, { project, slug: heist, adopt: true, ...text.adopted }));
    for (const { slug, side, declares } of SAMPLE_FEATURES) {
      unwrap(await addFeature(caller, { project, heist, slug, side, declares: [...declares], ...text.features[slug] }));
    }
    await review(caller, project, heist, text);
    unwrap(await createHeist(caller, { project, slug: "subscription", dossier: text.dossier }));
    return { project };
  });
}
