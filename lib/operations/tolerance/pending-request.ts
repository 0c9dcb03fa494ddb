import { loadFindings } from "@/lib/db/load-findings";
import { may } from "@/lib/domain/access";
import type { FindingState } from "@/lib/domain/findings/finding";
import { obstacleTo } from "@/lib/domain/findings/moves";
import { expiryRange } from "@/lib/domain/tolerance/expiry";
import type { RequestView, ToleranceTerms } from "@/lib/domain/tolerance/tolerance";
import type { Reading } from "../operation";

export function termsFor({ now, actor, project }: Reading): ToleranceTerms | null {
  if (actor.token || !may(actor, "tolerate")) return null;
  const { name, email } = actor.person;
  return { decider: { name, email }, expiry: expiryRange(project.timeZone, now) };
}

/** A request's words are given out only here: while it is pending, and to a person who may decide it. */
export async function requestToDecide(reading: Reading, finding: FindingState): Promise<RequestView | null> {
  if (finding.request?.status !== "pending" || obstacleTo("tolerate", finding, reading)) return null;
  const { questionId, by } = finding.request;
  const { at, reason, control, expiresOn } = await reading.tx.toleranceRequest.findUniqueOrThrow({
    where: { questionId },
  });
  const { earliest, usual } = expiryRange(reading.project.timeZone, reading.now);
  return { questionId, by, at, reason, control, expiresOn: expiresOn && expiresOn >= earliest ? expiresOn : usual };
}

/** The request that waits for this reader in one heist, or the first in the whole project. */
export async function pendingRequest(reading: Reading, heistId?: string) {
  const { tx, actor, project } = reading;
  if (!may(actor, "tolerate")) return null;
  const pending = await tx.toleranceRequest.findMany({
    where: { question: { heistId, heist: { projectId: project.id }, audience: "auditors", status: "pending" } },
    select: { findingId: true },
  });
  const ids = pending.map(({ findingId }) => findingId);
  for (const finding of await loadFindings(tx, ids)) {
    const request = await requestToDecide(reading, finding);
    if (request) return { finding, request };
  }
  return null;
}
