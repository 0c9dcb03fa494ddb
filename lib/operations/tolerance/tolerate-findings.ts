import { z } from "zod";
import { lockFindings } from "@/lib/db/load-findings";
import { findingKey } from "@/lib/domain/findings/finding";
import { FindingIds } from "@/lib/domain/findings/finding-input";
import { MOVES } from "@/lib/domain/findings/moves";
import { Id, maybe, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { SEVERITIES } from "@/lib/domain/severity";
import { MOST_DECIDED_AT_ONCE } from "@/lib/domain/tolerance/tolerance";
import { operation } from "../operation";
import { pinCitedCode } from "./pin-cited-code";
import { checkShown, Decision, recordDecisions } from "./record-decisions";

export const tolerateFindings = operation({
  within: "project",
  allow: MOVES.tolerate,
  input: Decision.extend({
    project: Slug,
    findingIds: FindingIds,
    /** By finding, the severity that the decider was shown. */
    severities: maybe(z.record(z.string(), z.enum(SEVERITIES))),
    /** Beside `severities`: the findings that were shown as waiting for a second person. Any other request is refused. */
    proposed: maybe(z.array(Id).max(MOST_DECIDED_AT_ONCE)),
  }),
  prepare: ({ findingIds, decision }, { project }) =>
    pinCitedCode(project.id, decision === "tolerate" ? findingIds : []),
  async run(context, { findingIds, severities, proposed, ...decision }) {
    const findings = await lockFindings(context.tx, context.project.id, findingIds);
    for (const finding of findings) {
      const shown = severities?.[finding.id];
      checkShown(finding, shown);
      const seen = finding.request?.motion && proposed?.includes(finding.id);
      if (shown && finding.request && !seen) refuse("request-unseen", { finding: findingKey(finding.number) });
    }
    return { decisions: await recordDecisions(context, findings, decision) };
  },
});
