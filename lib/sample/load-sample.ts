import { holdName } from "@/lib/db/hold-name";
import type { Language } from "@/lib/domain/language";
import { resultOf, unwrap } from "@/lib/domain/refusal";
import { LAST_HEIST } from "@/lib/domain/sample/sample";
import { SAMPLE_TEXTS } from "@/lib/domain/sample/texts";
import type { Caller } from "@/lib/operations/authorize";
import { saveConvention } from "@/lib/operations/conventions/manage-conventions";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { beginSampleProject, discardSampleProject, findSampleProject } from "@/lib/operations/home/sample-project";
import { setConstitution } from "@/lib/operations/projects/set-constitution";
import { addAdoptedWork } from "./adopted-work";
import { addGrilledIdea } from "./grilled-idea";
import { addImportedWork } from "./imported-work";
import { addScans } from "./scans";
import type { Stage } from "./stage";
import { addWaitingSeat } from "./waiting-seat";

async function fill(stage: Stage) {
  const { owner, project, text } = stage;
  unwrap(await setConstitution(owner, { project, constitution: text.constitution }));
  unwrap(await saveConvention(owner, { project, ...text.convention }));
  await addAdoptedWork(stage);
  await addScans(stage);
  await addImportedWork(stage);
  await addGrilledIdea(stage);
  await addWaitingSeat(stage);
  unwrap(await createHeist(owner, { project, slug: LAST_HEIST, dossier: text.dossier }));
}

async function make(owner: Caller, ownerId: string, language: Language) {
  const { project } = unwrap(await beginSampleProject(owner, { language }));
  try {
    await fill({ owner, ownerId, project, text: SAMPLE_TEXTS[language] });
  } catch (error) {
    await discardSampleProject(project);
    throw error;
  }
  return { project };
}

/** Makes a person's one sample project through the ordinary operations. What it decides for them says so. */
export function loadSample(owner: Caller, language: Language) {
  const find = async () => unwrap(await findSampleProject(owner, {}));
  return resultOf(async () =>
    holdName(`sample ${(await find()).personId}`, async () => {
      const { personId, sample } = await find();
      if (sample && !sample.halfMade) return { project: sample.project };
      // No other load holds the name, so the one that began this sample has died.
      if (sample) await discardSampleProject(sample.project);
      return make(owner, personId, language);
    }),
  );
}
