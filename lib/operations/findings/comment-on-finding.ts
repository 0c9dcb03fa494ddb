import { z } from "zod";
import { Evidence } from "@/lib/domain/findings/finding-input";
import { Id } from "@/lib/domain/input";
import { signatureOf } from "@/lib/domain/signature";
import { operation } from "../operation";

export const commentOnFinding = operation({
  within: "findingId",
  allow: "file",
  input: z.object({ findingId: Id, text: Evidence }),
  async run({ tx, now, actor, record }, { findingId, text }) {
    const { finding, ...comment } = await tx.findingComment.create({
      data: { findingId, by: signatureOf(actor), text, at: now },
      select: { id: true, by: true, text: true, at: true, finding: { select: { heistId: true } } },
    });
    const data = { commentId: comment.id, text: comment.text };
    record({ kind: "finding.commented", heistId: finding.heistId, subjectId: findingId, data });
    return comment;
  },
});
