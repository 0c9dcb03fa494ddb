import type { Seat } from "../seat";
import { attack } from "./attack";
import { keepAsText } from "./keep-as-text";
import { orchestrate } from "./orchestrate";
import { propose } from "./propose";
import { readSheet } from "./sheet";
import { synthesize } from "./synthesize";

const WRITERS = { orchestrator: orchestrate, proposer: propose, "devils-advocate": attack, synthesizer: synthesize };

/** The seat that needs no model: rules over the dossier, the constitution and the answers, and nothing else. */
export const checklistSeat: Seat = async ({ brief }) => ({ output: keepAsText(WRITERS[brief.role](readSheet(brief))) });
