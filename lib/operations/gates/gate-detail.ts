import { loadRows } from "@/lib/db/finding-rows";
import type { Prisma } from "@/lib/db/generated/client";
import type { LoadedFeature } from "@/lib/db/load-gates";
import { findingKey, STANDING } from "@/lib/domain/findings/finding";
import type { Gate } from "@/lib/domain/gates/gates";
import type { GateDetail, HistoryRecord } from "@/lib/domain/gates/gates-view";
import { standingAt } from "@/lib/domain/gates/moves";
import type { NextStep } from "@/lib/domain/gates/next-step";
import { offeredMoves } from "@/lib/domain/gates/offered-moves";
import { specificationDigest } from "@/lib/domain/gates/specification-digest";
import { currentGate, VOIDING } from "@/lib/domain/gates/standing";
import type { Reading } from "../operation";

const MOST_FINDINGS = 20;
const VOIDABLE = ["submitted", "met", "signed", "not-applicable"];

async function findingRows({ tx, now }: Reading, where: Prisma.FindingWhereInput) {
  const rows = await tx.finding.findMany({
    where: { ...where, status: { in: [...STANDING] } },
    select: { id: true },
    orderBy: { number: "asc" },
    take: MOST_FINDINGS,
  });
  const ids = rows.map(({ id }) => id);
  return loadRows(tx, ids, now);
}

async function historyOf({ tx }: Reading, feature: LoadedFeature, gate: Gate): Promise<HistoryRecord[]> {
  const { submissionId, passId, markId } = standingAt(feature, gate);
  const rows = await tx.gateRecord.findMany({
    where: { featureId: feature.id, OR: [{ gate }, { gate: { lt: gate }, kind: { in: [...VOIDING] } }] },
    omit: { position: true, featureId: true, findingId: true, submissionId: true },
    include: { finding: { select: { number: true } } },
    orderBy: { position: "desc" },
  });
  // What happened at an earlier gate is told only where it voided something here.
  const told = rows.filter((row, index) => row.gate === gate || rows[index + 1]?.gate === gate);
  // The cast turns text and JSON columns back into the types that were written.
  return told.map(({ finding, ...row }) => ({
    ...(row as unknown as HistoryRecord),
    finding: finding && findingKey(finding.number),
    voided: row.gate === gate && VOIDABLE.includes(row.kind) && ![submissionId, passId, markId].includes(row.id),
  }));
}

/** Everything about one gate of one feature, with what this reader may do there. */
export async function gateDetail(
  reading: Reading,
  feature: LoadedFeature,
  gate: Gate,
  next: NextStep | null,
): Promise<GateDetail> {
  const { now } = reading;
  const returnFeatureId = feature.id;
  const untolerated = [{ toleratedUntil: null }, { toleratedUntil: { lte: now } }];
  return {
    feature: feature.slug,
    criteria: feature.criteria,
    standing: standingAt(feature, gate),
    current: currentGate(feature.gates)?.number ?? null,
    step: next?.gate === gate && feature.heistStatus === "active" ? next.step : null,
    submissionIds: feature.gates.flatMap(({ submissionId }) => submissionId ?? []),
    specificationDigest: specificationDigest(feature),
    history: await historyOf(reading, feature, gate),
    blocking: await findingRows(reading, { returnFeatureId, returnGate: gate, OR: untolerated }),
    tolerated: await findingRows(reading, { returnFeatureId, returnGate: { lte: gate }, toleratedUntil: { gt: now } }),
    moves: offeredMoves(feature, gate, reading),
  };
}
