import type { Language } from "@/lib/domain/language";
import { resultOf, unwrap } from "@/lib/domain/refusal";
import { SAMPLE_TEXTS } from "@/lib/domain/sample/texts";
import type { Caller } from "@/lib/operations/authorize";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { claimSampleProject, discardSampleProject } from "@/lib/operations/home/sample-project";
import { setConstitution } from "@/lib/operations/projects/set-constitution";
import { addAdoptedWork } from "./adopted-work";
import { addGrilledIdea } from "./grilled-idea";
import { addImportedWork } from "./imported-work";
import type { Stage } from "./stage";

async function fill(stage: Stage) {
  const { owner, project, text } = stage;
  unwrap(await setConstitution(owner, { project, constitution: text.constitution }));
  await addAdoptedWork(stage);
  await addImportedWork(stage);
  await addGrilledIdea(stage);
  unwrap(await createHeist(owner, { project, slug: "subscription", dossier: text.dossier }));
}

/** Makes a person's one sample project through the ordinary operations. It signs and tolerates nothing for them. */
export function loadSample(owner: Caller, language: Language) {
  return resultOf(async () => {
    const { project, fresh } = unwrap(await claimSampleProject(owner, { language }));
    try {
      if (fresh) await fill({ owner, project, text: SAMPLE_TEXTS[language] });
    } catch (error) {
      await discardSampleProject(project);
      throw error;
    }
    return { project };
  });
}
