import { z } from "zod";
import { lockFindings } from "@/lib/db/load-findings";
import { MOVES } from "@/lib/domain/findings/moves";
import { Id, Slug } from "@/lib/domain/input";
import { MOST_DECIDED_AT_ONCE } from "@/lib/domain/tolerance/tolerance";
import { operation } from "../operation";
import { Decision, recordDecisions } from "./record-decisions";

export const tolerateFindings = operation({
  within: "project",
  allow: MOVES.tolerate,
  input: Decision.extend({ project: Slug, findingIds: z.array(Id).min(1).max(MOST_DECIDED_AT_ONCE) }),
  async run(context, { findingIds, ...decision }) {
    const findings = await lockFindings(context.tx, context.project.id, findingIds);
    return { decisions: await recordDecisions(context, findings, decision) };
  },
});
