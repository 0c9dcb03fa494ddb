import { z } from "zod";
import { numberInKey } from "@/lib/domain/findings/finding";
import { FeatureSlug, GateNumber } from "@/lib/domain/findings/finding-input";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { listFindings } from "@/lib/operations/findings/list-findings";
import { perform, type Session } from "../tool";

export const Feature = FeatureSlug.describe("The feature's slug, such as sign-in.");
export const Gate = GateNumber.describe("The gate's number.");
export const GateSpan = z.object({
  feature: Feature,
  gate: Gate,
  through: GateNumber.optional().describe("The last gate, to cover several consecutive ones."),
});
export const Finding = Id.describe("The finding's key, such as F-12.");
export const Claim = z.object({ runId: Id.describe("From claim_brief."), claimId: Id.describe("From claim_brief.") });

/** People and agents say `F-12`, and operations take an id. */
export async function findingIdOf(session: Session, finding: string): Promise<string> {
  if (numberInKey(finding) === null) return finding;
  const { findings } = await perform(session, listFindings, { q: finding, status: "all" });
  return findings[0]?.id ?? refuse("not-found");
}
