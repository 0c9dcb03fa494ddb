import { z } from "zod";
import { UNDECIDED } from "@/lib/db/load-findings";
import { maybe, Slug } from "@/lib/domain/input";
import { findingDetail } from "../findings/finding-detail";
import { findHeistId } from "../heists/find-heist";
import { query } from "../operation";
import { pendingRequest, termsFor } from "./pending-request";

/** The request that waits for this person in a heist or in the whole project, with all that its form shows, or null. */
export const readToleranceRequest = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, heist: maybe(Slug) }),
  async run(reading, { heist }) {
    const heistId = heist && (await findHeistId(reading, heist));
    const pending = await pendingRequest(reading, heistId);
    const terms = await termsFor(reading);
    if (!pending || !terms) return null;
    const waiting = await reading.tx.question.count({
      where: { heistId, heist: { projectId: reading.project.id }, audience: "auditors", ...UNDECIDED.question },
    });
    return { finding: await findingDetail(reading, pending.finding.id), terms, others: waiting - 1 };
  },
});
