import { unwrap } from "@/lib/domain/refusal";
import { REQUESTED, SAMPLE_FEATURES, SAMPLE_FINDINGS, type SampleFinding } from "@/lib/domain/sample/sample";
import { addFeature } from "@/lib/operations/features/add-feature";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { fileNote } from "@/lib/operations/notes/file-note";
import { requestTolerance } from "@/lib/operations/tolerance/request-tolerance";
import { asToken, type Stage } from "./stage";

/** A heist in Build, with findings on its board and a tolerance request for the owner to decide. */
export async function addAdoptedWork(stage: Stage): Promise<void> {
  const { owner, project, text } = stage;
  const heist = "pre-orders";
  unwrap(await createHeist(owner, { project, slug: heist, adopt: true, ...text.adopted }));
  for (const { slug, side, declares } of SAMPLE_FEATURES) {
    unwrap(await addFeature(owner, { project, heist, slug, side, declares: [...declares], ...text.features[slug] }));
  }
  await asToken(stage, "check", async (reviewer) => {
    for (const key of Object.keys(SAMPLE_FINDINGS) as SampleFinding[]) {
      const finding = unwrap(await fileFinding(reviewer, { project, ...SAMPLE_FINDINGS[key], ...text.findings[key] }));
      if (key === REQUESTED) unwrap(await requestTolerance(reviewer, { findingId: finding.id, ...text.request }));
    }
    unwrap(await fileNote(reviewer, { project, heist, ...text.note }));
  });
}
