import { lockFindings } from "@/lib/db/load-findings";
import { MOVES } from "@/lib/domain/findings/moves";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { operation } from "../operation";
import { Decision, recordDecisions } from "./record-decisions";

/** A decision straight from the board. If a request about the finding waits, this settles it. */
export const tolerateFinding = operation({
  within: "findingId",
  allow: MOVES.tolerate,
  input: Decision.extend({ findingId: Id }),
  async run(context, { findingId, ...decision }) {
    const findings = await lockFindings(context.tx, context.project.id, [findingId]);
    return (await recordDecisions(context, findings, decision))[0] ?? refuse("not-found");
  },
});
