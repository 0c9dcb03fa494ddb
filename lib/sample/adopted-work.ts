import { unwrap } from "@/lib/domain/refusal";
import { SAMPLE_FEATURES, SAMPLE_FINDINGS, type SampleFinding } from "@/lib/domain/sample/sample";
import type { Caller } from "@/lib/operations/authorize";
import { addFeature } from "@/lib/operations/features/add-feature";
import { assignFinding } from "@/lib/operations/findings/assign-finding";
import { commentOnFinding } from "@/lib/operations/findings/comment-on-finding";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { fileNote } from "@/lib/operations/notes/file-note";
import { requestTolerance } from "@/lib/operations/tolerance/request-tolerance";
import { tolerateFinding } from "@/lib/operations/tolerance/tolerate-finding";
import { asToken, type Stage } from "./stage";

async function followUp({ owner, ownerId, text }: Stage, reviewer: Caller, key: SampleFinding, findingId: string) {
  if (key === "noRateLimit") unwrap(await requestTolerance(reviewer, { findingId, ...text.request }));
  if (key === "blankList") unwrap(await tolerateFinding(owner, { findingId, ...text.tolerance }));
  if (key === "strangersOrder") {
    unwrap(await commentOnFinding(reviewer, { findingId, text: text.comment }));
    unwrap(await assignFinding(reviewer, { findingId, assignee: ownerId }));
  }
}

/** A heist in Build, with findings on its board, a tolerance in force, and a request for the owner to decide. */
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
      await followUp(stage, reviewer, key, finding.id);
    }
    unwrap(await fileNote(reviewer, { project, heist, ...text.note }));
  });
}
