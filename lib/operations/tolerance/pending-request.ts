import { loadFindings } from "@/lib/db/load-findings";
import { loadPolicy } from "@/lib/db/load-policy";
import { may } from "@/lib/domain/access";
import type { FindingState, WaitingRequest } from "@/lib/domain/findings/finding";
import { answeringMove, obstacleTo } from "@/lib/domain/findings/moves";
import { earlierDay, expiryRange } from "@/lib/domain/tolerance/expiry";
import { bySeverity } from "@/lib/domain/tolerance/policy";
import type { RequestView, ToleranceTerms } from "@/lib/domain/tolerance/tolerance";
import type { Reading } from "../operation";
import { rankOf } from "./request-queue";

/** The days on which a tolerance may end, for each severity. */
export async function expiryRanges({ tx, now, project }: Reading) {
  const { longestDays } = await loadPolicy(tx, project.id);
  return bySeverity((severity) => expiryRange(project.timeZone, now, longestDays[severity]));
}

export async function termsFor(reading: Reading): Promise<ToleranceTerms | null> {
  const { actor } = reading;
  if (actor.token || !may(actor, "tolerate")) return null;
  const { name, email } = actor.person;
  return { decider: { name, email }, expiry: await expiryRanges(reading) };
}

async function wordsOf({ tx, now, project }: Reading, finding: FindingState, request: WaitingRequest) {
  const { questionId, by, motion } = request;
  const { at, reason, control, expiresOn } = await tx.toleranceRequest.findUniqueOrThrow({ where: { questionId } });
  const { earliest, usual, latest } = expiryRange(project.timeZone, now, finding.longestDays);
  // The policy may have been tightened since.
  const day = !expiresOn || expiresOn < earliest ? usual : earlierDay(expiresOn, latest);
  return { questionId, by, at, reason, control, motion, expiresOn: day } satisfies RequestView;
}

/** A request's words are given out only here: while it is pending, and to a person who may decide it. */
export async function requestToDecide(reading: Reading, finding: FindingState): Promise<RequestView | null> {
  if (finding.request?.status !== "pending" || obstacleTo(answeringMove(finding), finding, reading)) return null;
  return wordsOf(reading, finding, finding.request);
}

/** What waits for a second person. Its words are a decision, which every member reads in the history. */
export async function proposalOf(reading: Reading, finding: FindingState): Promise<RequestView | null> {
  return finding.request?.motion ? wordsOf(reading, finding, finding.request) : null;
}

/** The request that waits for this reader in one heist, or the most severe in the whole project. */
export async function pendingRequest(reading: Reading, heistId?: string) {
  const { tx, actor, project } = reading;
  if (!may(actor, "tolerate")) return null;
  const pending = await tx.toleranceRequest.findMany({
    where: { question: { heistId, heist: { projectId: project.id }, audience: "auditors", status: "pending" } },
    select: { findingId: true },
  });
  const ids = pending.map(({ findingId }) => findingId);
  const findings = await loadFindings(tx, ids);
  for (const finding of findings.sort((one, other) => rankOf(one.severity) - rankOf(other.severity))) {
    const request = await requestToDecide(reading, finding);
    if (request) return { finding, request };
  }
  return null;
}
