import { z } from "zod";
import { lockFindings } from "@/lib/db/load-findings";
import { Evidence, FindingIds, OptionalEvidence } from "@/lib/domain/findings/finding-input";
import { checkMove, MOVES } from "@/lib/domain/findings/moves";
import { Id, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { checkExpiry, ExpiresOn } from "@/lib/domain/tolerance/expiry";
import { type Acting, operation } from "../operation";
import { askNextRequest, queueRequest } from "./request-queue";

const Terms = z.object({ reason: Evidence, control: OptionalEvidence, expiresOn: ExpiresOn });

/** All of them or none. Each finding gets its own request and entry. */
async function request(context: Acting, ids: string[], terms: z.output<typeof Terms>) {
  const { tx, now, actor, project, record } = context;
  const findings = await lockFindings(tx, project.id, ids);
  const requests = [];
  for (const finding of findings) {
    checkExpiry(terms.expiresOn, project.timeZone, now, finding);
    checkMove("request", finding, context);
    const questionId = await queueRequest(context, finding, { by: signatureOf(actor), ...terms });
    // Every member reads the ledger, so the request's words enter it only with the decision.
    record({ kind: "tolerance.requested", heistId: finding.heistId, subjectId: finding.id, data: { questionId } });
    requests.push({ findingId: finding.id, questionId });
  }
  for (const heistId of new Set(findings.map(({ heistId }) => heistId))) await askNextRequest(context, heistId);
  return requests;
}

export const requestTolerance = operation({
  within: "findingId",
  allow: MOVES.request,
  input: z.object({ findingId: Id, ...Terms.shape }),
  async run(context, { findingId, reason, control, expiresOn }) {
    const [made] = await request(context, [findingId], { reason, control, expiresOn });
    return { questionId: made?.questionId ?? refuse("not-found") };
  },
});

export const requestTolerances = operation({
  within: "project",
  allow: MOVES.request,
  input: z.object({ project: Slug, findingIds: FindingIds, ...Terms.shape }),
  async run(context, { findingIds, reason, control, expiresOn }) {
    return { requests: await request(context, findingIds, { reason, control, expiresOn }) };
  },
});
