import { isDeepStrictEqual } from "node:util";
import { db } from "@/lib/db/client";
import type { LedgerEvent } from "@/lib/db/ledger";
import { lockFindings, UNDECIDED } from "@/lib/db/load-findings";
import { lockFeatures } from "@/lib/db/load-gates";
import { transact } from "@/lib/db/transact";
import { isTolerated, STANDING } from "@/lib/domain/findings/finding";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import type { LapseCause } from "@/lib/domain/scans/effects";
import type { Signature } from "@/lib/domain/signature";
import { type Citation, openCitedCode, type Pin } from "@/lib/workspace/cited-code";
import { askDon } from "../gates/ask-don";
import { endTolerance } from "./end-tolerance";
import { askAnew } from "./request-queue";

type Feature = { id: string; projectId: string };
type Sight = {
  findingId: string;
  whereFound: boolean;
  returnFeatureId: string;
  was: Pin | null;
  pin: Pin | null;
  cause: LapseCause | null;
};

/** An audit's line numbers are those of its own snapshot, which may be older than this one. */
async function pinAsAudited(findingId: string, featureId: string, citation: Citation) {
  const audit = await db().audit.findFirst({
    where: { featureId, findingIds: { has: findingId } },
    select: { snapshot: true },
    orderBy: { number: "asc" },
  });
  // A restored installation may no longer hold that commit.
  const code = audit?.snapshot ? await openCitedCode(audit.snapshot as Snapshot).catch(() => null) : null;
  return code?.pin(citation) ?? null;
}

async function look(feature: Feature, snapshot: Snapshot, takenAt: Date, also: string[]) {
  const proposed = { requests: { some: { ...UNDECIDED, motion: "tolerate" } } };
  const watched = await db().finding.findMany({
    where: {
      AND: { OR: [{ returnFeatureId: feature.id }, { foundInId: feature.id }] },
      status: { in: [...STANDING] },
      path: { not: null },
      OR: [{ toleratedUntil: { gt: takenAt } }, proposed, { id: { in: also } }],
    },
    select: { id: true, path: true, line: true, evidence: true, source: true, citedCode: true, returnFeatureId: true },
  });
  const sights: Sight[] = [];
  if (watched.length === 0) return sights;
  const code = await openCitedCode(snapshot);
  for (const { id: findingId, path, citedCode: pins, source, returnFeatureId, ...rest } of watched) {
    // A finding also stops the feature in which it was found. That branch has other code, so it has a pin of its own.
    const whereFound = returnFeatureId !== feature.id;
    const citedCode = pins.find((one) => one.whereFound === whereFound);
    // A pin that is newer than the snapshot would make the older code look like a change.
    if (path === null || (citedCode && citedCode.at > takenAt)) continue;
    const citation = { ...rest, path };
    const was = (citedCode?.pin ?? null) as Pin | null;
    const earlier = was ?? (source === "audit" ? await pinAsAudited(findingId, feature.id, citation) : null);
    const followed = earlier && (await code.follow(earlier));
    const pin = followed && typeof followed === "object" ? followed : await code.pin(citation);
    const cause = was && typeof followed === "string" ? followed : null;
    if (!isDeepStrictEqual(was, pin)) sights.push({ findingId, whereFound, returnFeatureId, was, pin, cause });
  }
  return sights;
}

/**
 * Compares a snapshot of a feature's branch with what its tolerated findings cite, and lapses those whose code
 * changed. `also` are findings about to be tolerated. It writes in a transaction of its own, so that a lapse stands
 * whatever becomes of the work that took the snapshot.
 */
export async function watchCitedCode(feature: Feature, snapshot: Snapshot, takenAt: Date, also: string[]) {
  const sights = await look(feature, snapshot, takenAt, also);
  if (sights.length === 0) return;
  const { projectId } = feature;
  const by: Signature = { kind: "agent", id: feature.id, name: "Sekisho", personId: null };
  await transact(async (writing) => {
    const { tx, now } = writing;
    const record = (event: LedgerEvent) => writing.append({ ...event, projectId, by });
    const locked = await lockFindings(
      tx,
      projectId,
      sights.map(({ findingId }) => findingId),
    );
    const findings = new Map(locked.map((finding) => [finding.id, finding]));
    const lapsed: string[] = [];
    for (const { findingId, whereFound, was, pin, cause } of sights) {
      const finding = findings.get(findingId);
      const where = { findingId, whereFound };
      const stored = await tx.citedCode.findFirst({ where });
      // Another snapshot got there first.
      if (!finding || !isDeepStrictEqual(stored?.pin ?? null, was)) continue;
      await tx.citedCode.deleteMany({ where });
      if (pin) await tx.citedCode.createMany({ data: { ...where, pin, at: takenAt } });
      if (cause && isTolerated(finding, now)) {
        await endTolerance({ tx, now, record, project: { id: projectId } }, finding, { kind: "lapsed", reason: cause });
        lapsed.push(findingId);
      } else if (cause && finding.request?.motion?.kind === "tolerate") {
        await askAnew(writing, finding, finding.request);
        const data = { questionId: finding.request.questionId, cause };
        record({ kind: "tolerance.withdrawn", heistId: finding.heistId, subjectId: findingId, data });
      }
    }
    if (lapsed.length === 0) return;
    await tx.finding.updateMany({ where: { id: { in: lapsed } }, data: { toleratedUntil: null } });
    const returnTo = sights.filter(({ findingId }) => lapsed.includes(findingId)).map((one) => one.returnFeatureId);
    for (const heistId of await lockFeatures(tx, [...new Set(returnTo)]))
      await askDon(writing, { projectId, by }, heistId);
  });
}
