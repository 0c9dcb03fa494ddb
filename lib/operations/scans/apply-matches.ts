import { loadFindings, UNDECIDED } from "@/lib/db/load-findings";
import { loadWriters } from "@/lib/db/load-gates";
import {
  type ChangeRow,
  moveSighted,
  resolveSighted,
  type ScanFacts,
  type ShownRow,
  type Sighted,
  updateSighted,
} from "@/lib/db/sightings";
import { effectOfAbsence, effectOfShowing, type LapseCause } from "@/lib/domain/scans/effects";
import type { Match } from "@/lib/domain/scans/match";
import type { ScanOutcome, ScanScope } from "@/lib/domain/scans/report";
import { isMoreSevere } from "@/lib/domain/severity";
import type { Signature } from "@/lib/domain/signature";
import { mapInSteps } from "@/lib/domain/steps";
import { inTurns } from "../in-turns";
import type { Context } from "../operation";
import { endTolerance } from "../tolerance/end-tolerance";
import { askAnew } from "../tolerance/request-queue";
import type { StagedResult } from "./stage-report";

export type Importing = Context<"check" | "baseline">;

const KEPT = ["path", "message", "snippet", "context", "reported", "suppressed"] as const;

/** Updates the findings that the scan showed again. Their heists are locked. */
export async function applyShown(context: Importing, scan: ScanFacts, matches: Match<Sighted, StagedResult>[]) {
  const { tx } = context;
  const rows: ShownRow[] = [];
  const moved: ShownRow[] = [];
  const changes: ChangeRow[] = [];
  const lapses = new Map<string, LapseCause>();
  const altered = new Set<string>();
  function sort({ known, result, doubt }: Match<Sighted, StagedResult>) {
    const { id } = known;
    const { reopens, rises, lapse } = effectOfShowing(known, result.severity, doubt);
    const row: ShownRow = {
      ...result,
      id,
      status: reopens ? "open" : known.status,
      severity: rises ? result.severity : known.severity,
      reported: isMoreSevere(result.severity, known.reported) ? result.severity : known.reported,
      suppressed: known.suppressed || result.suppression !== null,
      lapses: lapse !== null,
    };
    const taken = known.featureId !== scan.featureId || known.branch !== scan.branch;
    if (reopens || lapse || taken || KEPT.some((name) => known[name] !== row[name])) rows.push(row);
    else if (known.line !== row.line) (result.namesLine ? rows : moved).push(row);
    if (reopens) changes.push({ findingId: id, kind: "finding.reopened", data: {} });
    if (rises)
      changes.push({ findingId: id, kind: "finding.amended", data: { severity: row.severity, was: known.severity } });
    if (lapse) changes.push({ findingId: id, kind: "tolerance.lapsed", data: { cause: lapse } });
    if (lapse) lapses.set(id, lapse);
    if (rises || (doubt && doubt !== "ambiguous")) altered.add(id);
  }
  await inTurns(mapInSteps(matches, sort));
  await updateSighted(tx, scan, rows);
  await moveSighted(tx, moved);

  const waiting = await tx.toleranceRequest.findMany({
    where: { ...UNDECIDED, finding: { projectId: scan.projectId, sighting: { source: scan.source } } },
    select: { findingId: true },
  });
  const asked = waiting.map(({ findingId }) => findingId).filter((id) => altered.has(id));
  // The import's one ledger entry covers these rows.
  const unrecorded = { ...context, record: () => {} };
  for (const finding of await loadFindings(tx, [...lapses.keys(), ...asked])) {
    const reason = lapses.get(finding.id);
    if (reason) await endTolerance(unrecorded, finding, { kind: "lapsed", reason });
    if (finding.request) await askAnew(context, finding, finding.request);
  }
  return changes;
}

/** Resolves those that it may of the standing findings that the scan no longer shows. */
export async function applyGone(
  context: Importing,
  scan: ScanFacts & { complete: boolean; scope: ScanScope },
  gone: Sighted[],
) {
  const { tx } = context;
  const claims = await tx.$queryRaw<{ findingId: string; by: Signature }[]>`
    SELECT "findingId", "by" FROM "FixClaim" WHERE "findingId" = ANY(${gone.map(({ id }) => id)})`;
  const fixers = Map.groupBy(claims, ({ findingId }) => findingId);
  const moves = await tx.$queryRaw<{ findingId: string; featureId: string }[]>`
    SELECT "findingId", "featureId" FROM "FormerReturn" WHERE "findingId" = ANY(${gone.map(({ id }) => id)})`;
  const formers = Map.groupBy(moves, ({ findingId }) => findingId);
  const features = [scan.featureId, ...gone.map((one) => one.returnFeatureId), ...moves.map((one) => one.featureId)];
  const writersIn = await loadWriters(tx, [...new Set(features)]);
  const rows: { id: string; selfChecked: boolean }[] = [];
  let notResolved = null as ScanOutcome["notResolved"];
  for (const [featureId, findings] of Map.groupBy(gone, ({ returnFeatureId }) => returnFeatureId)) {
    const writers = [...new Set([scan.featureId, featureId])].flatMap(writersIn);
    for (const { id } of findings) {
      const earlier = (formers.get(id) ?? []).flatMap((former) => writersIn(former.featureId));
      const effect = effectOfAbsence(
        scan,
        [...writers, ...earlier, ...(fixers.get(id) ?? []).map(({ by }) => by)],
        context,
      );
      if ("withheld" in effect) notResolved = { count: (notResolved?.count ?? 0) + 1, because: effect.withheld };
      else rows.push({ id, ...effect });
    }
  }
  await resolveSighted(tx, rows);
  const changes = rows.map(({ id, ...data }): ChangeRow => ({ findingId: id, kind: "finding.resolved", data }));
  return { changes, notResolved };
}
