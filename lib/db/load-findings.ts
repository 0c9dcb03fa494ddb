import type { FindingState, WaitingRequest } from "@/lib/domain/findings/finding";
import { refuse } from "@/lib/domain/refusal";
import type { Signature } from "@/lib/domain/signature";
import type { Tx } from "./client";
import { lockFeatures } from "./load-gates";

/** Selects the tolerance requests that nobody has decided. */
export const UNDECIDED = { question: { status: { in: ["queued", "pending"] } } };

/** Why a request was withdrawn, for as long as no decision about its finding has followed. */
export const WITHDRAWALS = ["finding-closed", "finding-changed", "by-requester"] as const;
export const WITHDRAWN_UNDECIDED = { status: "withdrawn", reason: { in: [...WITHDRAWALS] } };

/** Selects the requests made since their finding's last decision, withdrawn ones too. */
export const SINCE_LAST_DECISION = { question: { OR: [UNDECIDED.question, WITHDRAWN_UNDECIDED] } };

const SUBMITTERS = { where: { kind: "submitted" }, select: { by: true } } as const;

/** Findings as the rules see them, in the order of their numbers. */
export async function loadFindings(tx: Tx, ids: string[]): Promise<FindingState[]> {
  const rows = await tx.finding.findMany({
    where: { id: { in: ids } },
    include: {
      returnFeature: { select: { slug: true, gateRecords: SUBMITTERS } },
      claims: { select: { by: true } },
      requests: {
        where: SINCE_LAST_DECISION,
        select: { questionId: true, by: true, question: { select: { status: true } } },
      },
    },
    orderBy: { number: "asc" },
  });
  // The casts turn text and JSON columns back into the types that were written.
  return rows.map(({ returnFeature, returnGate, claims, requests, ...row }) => ({
    ...(row as Pick<FindingState, keyof FindingState & keyof typeof row>),
    returnTo: { feature: returnFeature.slug, gate: returnGate } as FindingState["returnTo"],
    fixers: claims.map(({ by }) => by as Signature),
    submitters: returnFeature.gateRecords.map(({ by }) => by as Signature),
    requesters: requests.map(({ by }) => by as Signature),
    request:
      requests
        .filter(({ question }) => question.status !== "withdrawn")
        .map(({ questionId, by, question }) => ({ questionId, by, status: question.status }) as WaitingRequest)[0] ??
      null,
  }));
}

export async function loadFinding(tx: Tx, id: string): Promise<FindingState> {
  return (await loadFindings(tx, [id]))[0] ?? refuse("not-found");
}

/** Locks the heists whose queues and gates may move, and then the findings, each in the order of ids. */
export async function lockFindings(
  tx: Tx,
  projectId: string,
  ids: string[],
  otherFeatureIds: string[] = [],
): Promise<FindingState[]> {
  const rows = await tx.finding.findMany({ where: { id: { in: ids }, projectId }, select: { returnFeatureId: true } });
  if (rows.length !== new Set(ids).size) refuse("not-found");
  await lockFeatures(tx, [...new Set(rows.map(({ returnFeatureId }) => returnFeatureId)), ...otherFeatureIds]);
  await tx.$executeRaw`SELECT FROM "Finding" WHERE "id" = ANY(${ids}) ORDER BY "id" FOR NO KEY UPDATE`;
  return loadFindings(tx, ids);
}

export async function lockFinding(
  tx: Tx,
  projectId: string,
  id: string,
  otherFeatureIds: string[] = [],
): Promise<FindingState> {
  return (await lockFindings(tx, projectId, [id], otherFeatureIds))[0] ?? refuse("not-found");
}
