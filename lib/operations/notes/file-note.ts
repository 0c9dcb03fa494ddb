import { z } from "zod";
import { FeatureSlug, MaskedTitle, OptionalEvidence, optional } from "@/lib/domain/findings/finding-input";
import { Slug } from "@/lib/domain/input";
import { signatureOf } from "@/lib/domain/signature";
import { featureNamed } from "../features/feature-named";
import { findHeistId } from "../heists/find-heist";
import { operation } from "../operation";

/** An observation with no return gate. It is not work and blocks nothing. */
export const fileNote = operation({
  within: "project",
  allow: "file",
  input: z.object({
    project: Slug,
    title: MaskedTitle,
    text: OptionalEvidence,
    feature: optional(FeatureSlug),
    heist: optional(Slug),
  }),
  async run(context, { title, text, feature, heist }) {
    const { tx, now, actor, project, record } = context;
    const about = feature ? await featureNamed(context, feature, "feature") : null;
    const heistId = heist ? await findHeistId(context, heist) : about?.heistId;
    const { id } = await tx.note.create({
      select: { id: true },
      data: {
        projectId: project.id,
        heistId,
        featureId: about?.id,
        title,
        text: text ?? "",
        filedBy: signatureOf(actor),
        createdAt: now,
      },
    });
    record({ kind: "note.filed", heistId, subjectId: id, data: { title, text, feature } });
    return { id };
  },
});
