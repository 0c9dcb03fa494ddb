import { checkDraft, type DrafterBrief, DrafterOutput } from "../contract/drafter";
import type { Brief } from "../grilling/brief";
import { checkOutput } from "../grilling/check-output";
import { OUTPUT_SCHEMAS } from "../grilling/outputs";
import { checkExplanation, type ExplainerBrief, Explanation } from "../questions/explanation";
import { checkScouting, type ScoutBrief, ScoutOutput } from "../recon/scout";
import type { ErrandBrief } from "./errand";

/** For a run in the heist's course. */
export type AnyBrief = Brief | ScoutBrief | DrafterBrief | ExplainerBrief;
export type SeatBrief = AnyBrief | ErrandBrief;

export const isErrandBrief = (brief: SeatBrief): brief is ErrandBrief => "sections" in brief;

/** The roles are a closed list. Each has a prompt of the same name. */
export const ROLE_SCHEMAS = {
  ...OUTPUT_SCHEMAS,
  scout: ScoutOutput,
  drafter: DrafterOutput,
  explainer: Explanation,
} as const;

/** The one validation that every output passes, whoever or whatever wrote it. The output is null if it has no shape. */
export function checkAny(brief: AnyBrief, raw: unknown) {
  switch (brief.role) {
    case "scout":
      return checkScouting(brief, raw);
    case "drafter":
      return checkDraft(raw);
    case "explainer":
      return checkExplanation(brief, raw);
    default:
      return checkOutput(brief, raw);
  }
}

export type AnyOutput = NonNullable<ReturnType<typeof checkAny>["output"]>;
