import type { Tx } from "@/lib/db/client";
import { Prisma } from "@/lib/db/generated/client";
import { loadFindings } from "@/lib/db/load-findings";
import type { LoadedFeature } from "@/lib/db/load-gates";
import { lastEvent } from "@/lib/db/register-queries";
import { ACCEPTANCE_GATE } from "@/lib/domain/acceptance/steps";
import { type FindingState, STANDING } from "@/lib/domain/findings/finding";
import type { Independence } from "@/lib/domain/findings/independence";
import { eases, type Placing } from "@/lib/domain/findings/moves";
import { isMoreSevere } from "@/lib/domain/severity";
import { personSignature, type Signature } from "@/lib/domain/signature";
import { recordAmendment } from "../findings/amend-finding";
import type { Acting } from "../operation";
import { endTolerance, newestGrant } from "../tolerance/end-tolerance";
import { askDons } from "./ask-don";

/** A second look at what one person decided, now that they are a writer. */
export interface Review {
  personId: string;
  /** Acts in the rules' own name. */
  sekisho: Acting;
  /** Writes to the ledger in a judge's name, to repeat their decision as self-checked. */
  signed(by: Signature): Acting;
  /** Anyone but this person counts as independent. */
  standing(judge: Signature, authors: readonly Signature[]): Independence;
  reason(judge: Signature): string;
}

const against = (featureId: string) => [{ returnFeatureId: featureId }, { formerReturns: { some: { featureId } } }];
const tiedTo = (featureId: string) => ({ OR: [...against(featureId), { sighting: { featureId } }] });
/** An event's signer, or this person where they proposed what the signer seconded: both decided it. */
const deciderIn = (event: Prisma.Sql, personId: string) => Prisma.sql`coalesce((
  SELECT r."by" FROM "ToleranceRequest" r
  WHERE r."questionId" = ${event}."data" ->> 'seconds' AND r."by" ->> 'personId' = ${personId}), ${event}."by")`;
const authorsOf = ({ fixers, submitters }: FindingState) => [...fixers, ...submitters];

/** A feature, and those that its findings return to. Lock them all before `voidOwnChecks`. */
export async function featuresTiedTo(tx: Tx, featureId: string): Promise<string[]> {
  const rows = await tx.finding.groupBy({ by: ["returnFeatureId"], where: tiedTo(featureId) });
  return [featureId, ...rows.map(({ returnFeatureId }) => returnFeatureId)];
}

/** A resolution by hand stands, as a verdict does: it judged a fix that someone else is on record for. */
async function reopen({ sekisho, personId, signed, standing, reason }: Review, feature: LoadedFeature, since: Date) {
  const { tx, now, project, record } = sekisho;
  const where = { ...tiedTo(feature.id), status: { in: ["resolved", "refuted"] }, selfChecked: false };
  const ids = (await tx.finding.findMany({ where, select: { id: true } })).map(({ id }) => id);
  if (ids.length === 0) return;
  const last = lastEvent(Prisma.sql`closed."findingId"`, ["finding.resolved", "finding.refuted"], now);
  // Only a scan closes a finding without giving a reason.
  const closings = await tx.$queryRaw<
    { findingId: string; kind: "finding.resolved" | "finding.refuted"; by: Signature }[]
  >`
    SELECT "findingId", "kind", decider."by" FROM unnest(${ids}::text[]) closed ("findingId"), LATERAL (${last}) last,
      LATERAL (SELECT ${deciderIn(Prisma.sql`last`, personId)} AS "by") decider
    WHERE decider."by" ->> 'personId' = ${personId} AND "at" >= ${since}
      AND ("kind" = 'finding.refuted' OR "data" ->> 'reason' IS NULL)`;
  const closingOf = new Map(closings.map((closing) => [closing.findingId, closing]));
  const own: FindingState[] = [];
  for (const finding of await loadFindings(tx, [...closingOf.keys()])) {
    const closing = closingOf.get(finding.id);
    if (!closing) continue;
    const { kind, by } = closing;
    if (standing(by, kind === "finding.resolved" ? feature.writers : authorsOf(finding)) === "independent") continue;
    own.push(finding);
    const entry = {
      heistId: finding.heistId,
      subjectId: finding.id,
      data: { reason: reason(by), selfChecked: project.workingAlone },
    };
    if (project.workingAlone) signed(by).record({ ...entry, kind });
    else record({ ...entry, kind: "finding.reopened" });
  }
  if (own.length === 0) return;
  const data = project.workingAlone ? { selfChecked: true } : { status: "open" };
  await tx.finding.updateMany({ where: { id: { in: own.map(({ id }) => id) } }, data });
  await askDons(sekisho, [...new Set(own.map(({ returnFeatureId }) => returnFeatureId))]);
}

async function revoke({ sekisho, personId, standing, reason }: Review, feature: LoadedFeature, since: Date) {
  const { tx, now } = sekisho;
  const decisions = {
    some: {
      kind: "granted",
      OR: [{ decidedById: personId }, { seconds: { decidedById: personId } }],
      selfChecked: false,
      at: { gte: since },
    },
  };
  const where = { OR: against(feature.id), status: { in: [...STANDING] }, toleratedUntil: { gt: now }, decisions };
  const ids = (await tx.finding.findMany({ where, select: { id: true } })).map(({ id }) => id);
  for (const finding of await loadFindings(tx, ids)) {
    const grant = await newestGrant(tx, finding.id);
    if (grant.decidedById !== personId && grant.seconds?.decidedById !== personId) continue;
    const by = await tx.user.findUniqueOrThrow({ where: { id: personId } });
    const judge = personSignature(by);
    if (standing(judge, authorsOf(finding)) !== "barred") continue;
    await tx.finding.updateMany({ where: { id: finding.id }, data: { toleratedUntil: null } });
    await endTolerance(sekisho, finding, { kind: "revoked", reason: reason(judge), by });
    await askDons(sekisho, [finding.returnFeatureId]);
  }
}

type Amended = { by: Signature; at: Date; data: { from: Placing; to: Placing; selfChecked?: boolean } };

/** Puts back what they moved or downgraded, unless someone else has placed it since. */
async function restore({ sekisho, personId, standing, reason }: Review, feature: LoadedFeature, since: Date) {
  const { tx, project } = sekisho;
  const rows = await tx.$queryRaw<(Amended & { findingId: string })[]>`
    SELECT l."subjectId" AS "findingId", ${deciderIn(Prisma.sql`l`, personId)} AS "by", l."at", l."data"
    FROM "LedgerEntry" l JOIN "Finding" f ON f."id" = l."subjectId"
    WHERE l."projectId" = ${project.id} AND l."kind" = 'finding.amended' AND f."status" = ANY(${[...STANDING]})
      AND (f."returnFeatureId" = ${feature.id}
        OR f."id" IN (SELECT "findingId" FROM "FormerReturn" WHERE "featureId" = ${feature.id}))
    ORDER BY l."sequence"`;
  const histories = Map.groupBy(rows, ({ findingId }) => findingId);
  for (const finding of await loadFindings(tx, [...histories.keys()])) {
    const history = histories.get(finding.id) ?? [];
    const placed = history.findLastIndex(
      ({ by, data }) => by.personId !== personId && (by.personId === null || eases(data.from, data.to)),
    );
    const first = history
      .slice(placed + 1)
      .find(
        ({ at, data }) =>
          at >= since && !data.selfChecked && data.from.returnTo.feature === feature.slug && eases(data.from, data.to),
      );
    if (!first || standing(first.by, authorsOf(finding)) !== "barred" || !eases(first.data.from, finding)) continue;
    const { severity, returnTo } = first.data.from;
    const higher = isMoreSevere(severity, finding.severity) ? severity : null;
    await recordAmendment(sekisho, {
      findingId: finding.id,
      severity: higher,
      returnTo,
      reason: reason(first.by),
      restores: true,
    });
  }
}

/** The part of `voidOwnChecks` that is about findings. */
export async function voidOwnJudgements(review: Review, feature: LoadedFeature): Promise<void> {
  const accepted = await review.sekisho.tx.gateRecord.aggregate({
    where: { featureId: feature.id, gate: ACCEPTANCE_GATE, kind: "met" },
    _max: { at: true },
  });
  for (const undo of [reopen, revoke, restore]) await undo(review, feature, accepted._max.at ?? new Date(0));
}
