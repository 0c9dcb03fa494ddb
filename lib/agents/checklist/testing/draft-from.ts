import { checkDraft, type DrafterBrief } from "@/lib/domain/contract/drafter";
import { carriedFrom, termsFromDraft } from "@/lib/domain/contract/settle-terms";
import { GivenTerms } from "@/lib/domain/contract/terms";
import { draftContract } from "../draft-contract";
import type { playGrilling } from "./play-grilling";

/** The checklist's contract for a Grilling that was played. Throws unless it is valid, and could be saved as an edit. */
export function draftFrom(
  { briefs, conclusions }: Awaited<ReturnType<typeof playGrilling>>,
  changes: Partial<DrafterBrief> = {},
) {
  const last = briefs.at(-1);
  if (!last || !conclusions) throw new Error("The Grilling has no conclusions.");
  const first = { version: 1, request: null, earlier: [], handMade: [], taken: [] };
  const brief: DrafterBrief = { ...last, role: "drafter", conclusions, ...first, ...changes };
  const { output, problems } = checkDraft(draftContract(brief));
  if (!output || problems.length > 0) throw new Error(JSON.stringify(problems));
  const terms = termsFromDraft(output.draft, carriedFrom(conclusions, [], String), brief);
  GivenTerms.parse(terms);
  return { terms, note: output.draft.note };
}
