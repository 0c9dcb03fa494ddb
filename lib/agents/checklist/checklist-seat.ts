import { isErrandBrief } from "@/lib/domain/runs/roles";
import type { Seat } from "../seat";
import { attack } from "./attack";
import { draftContract } from "./draft-contract";
import { explain } from "./explain";
import { keepAsText } from "./keep-as-text";
import { orchestrate } from "./orchestrate";
import { propose } from "./propose";
import { scout } from "./scout";
import { readSheet } from "./sheet";
import { synthesize } from "./synthesize";

const WRITERS = { orchestrator: orchestrate, proposer: propose, "devils-advocate": attack, synthesizer: synthesize };

/** The seat that needs no model: rules over the dossier, the constitution and the answers, and nothing else. */
export const checklistSeat: Seat = async ({ brief, reader, byRules }) => {
  if (isErrandBrief(brief)) {
    return byRules ? { output: await byRules() } : { failure: { code: "seat-unfit", detail: null } };
  }
  switch (brief.role) {
    case "scout":
      return { output: await scout(brief, reader) };
    case "drafter":
      return { output: draftContract(brief) };
    case "explainer":
      return { output: explain(brief) };
    default:
      return { output: keepAsText(WRITERS[brief.role](readSheet(brief))) };
  }
};
