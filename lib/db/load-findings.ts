import type { FindingState, Motion, WaitingRequest } from "@/lib/domain/findings/finding";
import { refuse } from "@/lib/domain/refusal";
import type { Severity } from "@/lib/domain/severity";
import type { Signature } from "@/lib/domain/signature";
import type { Tx } from "./client";
import type { ToleranceRequest } from "./generated/client";
import { lockFeatures } from "./load-gates";
import { POLICY, policyIn } from "./load-policy";

/** Selects the tolerance requests that nobody has decided. */
export const UNDECIDED = { question: { status: { in: ["queued", "pending"] } } };

/** Why a request no longer waits, for as long as no decision about its finding has followed. */
export const WITHDRAWALS = ["finding-closed", "finding-changed", "by-requester", "awaits-second"] as const;
export const WITHDRAWN_UNDECIDED = { status: { in: ["withdrawn", "answered"] }, reason: { in: [...WITHDRAWALS] } };

/** Selects the requests made since their finding's last decision, withdrawn ones too. */
export const SINCE_LAST_DECISION = { question: { OR: [UNDECIDED.question, WITHDRAWN_UNDECIDED] } };

const SUBMITTED = {
  select: { id: true, slug: true, gateRecords: { where: { kind: "submitted" }, select: { by: true } } },
} as const;

function motionIn(row: Pick<ToleranceRequest, "motion" | "severity" | "proposalId" | "returnFeature" | "returnGate">) {
  const { motion, severity, proposalId, returnFeature: feature, returnGate: gate } = row;
  const terms = {
    ...(severity && { severity }),
    ...(proposalId && { proposalId }),
    ...(feature && { returnTo: { feature, gate } }),
  };
  return motion === null ? null : ({ kind: motion, ...terms } as Motion);
}

/** By feature, everyone who has claimed a fix in it, and when they first did. */
async function loadClaimers(tx: Tx, featureIds: string[]) {
  const rows = await tx.$queryRaw<{ featureId: string; by: Signature; at: Date }[]>`
    SELECT r."featureId", c."by", min(c."at") AS "at" FROM "GateRecord" r JOIN "FixClaim" c USING ("findingId")
    WHERE r."featureId" = ANY(${[...new Set(featureIds)]}) AND r."kind" = 'reopened' GROUP BY 1, 2`;
  return Map.groupBy(rows, ({ featureId }) => featureId);
}

/** Of the findings that wait for a checker in these heists, those filed against a feature after this person's fix in it. */
export async function filedAfterFixOf(tx: Tx, personId: string, heistIds: string[]): Promise<string[]> {
  const rows = await tx.$queryRaw<{ id: string }[]>`
    WITH fixed AS MATERIALIZED (
      SELECT r."featureId", min(c."at") AS "at" FROM "FixClaim" c JOIN "GateRecord" r USING ("findingId")
      WHERE c."by" #> '{personId}' = to_jsonb(${personId}::text) AND r."kind" = 'reopened' GROUP BY 1)
    SELECT "id" FROM (
      SELECT f."id", f."heistId", f."status" FROM fixed
      JOIN "Finding" f ON f."returnFeatureId" = fixed."featureId" AND f."createdAt" > fixed."at"
      UNION ALL SELECT f."id", f."heistId", f."status" FROM fixed JOIN "FormerReturn" former USING ("featureId")
      JOIN "Finding" f ON f."id" = former."findingId" AND f."createdAt" > fixed."at") later
    WHERE "heistId" = ANY(${heistIds}) AND ("status" = 'fix-claimed' OR "id" IN (
      SELECT "findingId" FROM "ToleranceRequest" JOIN "Question" q ON q."id" = "questionId"
      WHERE q."heistId" = ANY(${heistIds}) AND q."status" = 'pending'))`;
  return rows.map(({ id }) => id);
}

/** Findings as the rules see them, in the order of their numbers. */
export async function loadFindings(tx: Tx, ids: string[]): Promise<FindingState[]> {
  // Prisma would still ask for each relation.
  if (ids.length === 0) return [];
  const rows = await tx.finding.findMany({
    where: { id: { in: ids } },
    include: {
      returnFeature: SUBMITTED,
      formerReturns: { select: { feature: SUBMITTED } },
      project: POLICY,
      claims: { select: { by: true } },
      requests: {
        where: SINCE_LAST_DECISION,
        omit: { reason: true, control: true },
        include: { question: { select: { status: true } } },
      },
    },
    orderBy: { number: "asc" },
  });
  const claimers = await loadClaimers(
    tx,
    rows.flatMap((row) => [row.returnFeatureId, ...row.formerReturns.map(({ feature }) => feature.id)]),
  );
  // The casts turn text and JSON columns back into the types that were written.
  return rows.map(({ returnFeature, formerReturns, returnGate, claims, requests, project, ...row }) => ({
    ...(row as Pick<FindingState, keyof FindingState & keyof typeof row>),
    returnTo: { feature: returnFeature.slug, gate: returnGate } as FindingState["returnTo"],
    fixers: claims.map(({ by }) => by as Signature),
    submitters: [returnFeature, ...formerReturns.map(({ feature }) => feature)].flatMap(({ id, slug, gateRecords }) =>
      [...gateRecords, ...(claimers.get(id) ?? []).filter(({ at }) => at < row.createdAt)].map(({ by }) => ({
        ...(by as Signature),
        feature: slug,
      })),
    ),
    needsTwo: row.everCritical || project.twoPeople.includes(row.severity),
    longestDays: policyIn(project).longestDays[row.severity as Severity],
    requesters: requests.filter(({ motion }) => !motion).map(({ by }) => by as Signature),
    request:
      requests
        .filter(({ question }) => UNDECIDED.question.status.in.includes(question.status))
        .map(
          ({ questionId, by, question, ...rest }) =>
            ({ questionId, by, status: question.status, motion: motionIn(rest) }) as WaitingRequest,
        )[0] ?? null,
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

/** For a second person's decision: also locks the feature to which a waiting motion would move the finding. */
export async function lockForSecond(tx: Tx, projectId: string, id: string): Promise<FindingState> {
  const features = await tx.$queryRaw<{ id: string }[]>`
    SELECT f."id" FROM "ToleranceRequest" r JOIN "Feature" f ON f."projectId" = ${projectId} AND f."slug" = r."returnFeature"
    WHERE r."findingId" = ${id}`;
  return lockFinding(
    tx,
    projectId,
    id,
    features.map((feature) => feature.id),
  );
}
