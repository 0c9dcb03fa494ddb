import { z } from "zod";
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
    const pending = await pendingRequest(reading, heist && (await findHeistId(reading, heist)));
    const terms = await termsFor(reading);
    return pending && terms && { finding: await findingDetail(reading, pending.finding.id), terms };
  },
});
