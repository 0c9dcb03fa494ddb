import { randomUUID } from "node:crypto";
import { takeNumbers } from "@/lib/db/finding-numbers";
import { lockFeatures } from "@/lib/db/load-gates";
import {
  insertChanges,
  insertRequests,
  insertSighted,
  loadSighted,
  type ScanFacts,
  type Sighted,
} from "@/lib/db/sightings";
import { findingKey, isStanding } from "@/lib/domain/findings/finding";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { matchResults } from "@/lib/domain/scans/match";
import { ruleFinder } from "@/lib/domain/scans/path-rules";
import type { ScanOutcome, ScanScope } from "@/lib/domain/scans/report";
import { sha256 } from "@/lib/domain/sha256";
import { type Signature, signatureOf } from "@/lib/domain/signature";
import { mapInSteps } from "@/lib/domain/steps";
import { translator } from "@/lib/i18n/translator";
import { askDon } from "../gates/ask-don";
import { inTurns } from "../in-turns";
import { askNextRequest, rankOf } from "../tolerance/request-queue";
import { applyGone, applyShown, type Importing } from "./apply-matches";
import type { StagedReport, StagedResult } from "./stage-report";

const AUDIT_GATE = 8;
const MOST_NAMED = 100;

/** The feature that a scan is for, with its own branch. */
export type Scanned = { id: string; slug: string; heistId: string; branch: string | null };
export type ScanTerms = { source: string; branch: string | null; commit: string | null; scope: ScanScope };

/** Locks what the scan may change, and loads the findings that it may show again. */
async function lockKnown({ tx, project }: Importing, scan: ScanFacts, feature: Scanned, owners: string[]) {
  const filedAgainst = await tx.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT f."returnFeatureId" AS "id" FROM "Sighting" s JOIN "Finding" f ON f."id" = s."findingId"
    WHERE s."featureId" = ${feature.id} AND s."source" = ${scan.source}`;
  const heistIds = await lockFeatures(tx, [feature.id, ...owners, ...filedAgainst.map(({ id }) => id)]);
  const baseline = await tx.feature.findFirst({
    where: { projectId: project.id, slug: BASELINE },
    select: { id: true },
  });
  const rows = await loadSighted(tx, scan, [feature.id, baseline?.id ?? feature.id], [feature.id, ...owners]);

  const isOfBranch = (row: Sighted) => row.featureId === feature.id && (row.branch ?? feature.branch) === scan.branch;
  // A feature's own branch takes over what was first seen elsewhere, so that a clean scan there cannot close it.
  const isTaken = (row: Sighted) =>
    scan.branch === feature.branch && [row.featureId, row.returnFeatureId].includes(feature.id);
  const known = rows
    .map((row) => Object.assign(row, { ofBranch: isOfBranch(row), own: isOfBranch(row) || isTaken(row) }))
    // Debt that was paid and shows on a branch again is that branch's.
    .filter(({ own, featureId, status }) => own || featureId !== baseline?.id || status !== "resolved");
  return { heistIds, known, baselineId: baseline?.id };
}

/** A suppression has no name on it, so it asks in the scanner's. */
async function requestTolerances(
  { tx, now, project }: Importing,
  scan: ScanFacts,
  shown: (StagedResult & { id: string })[],
) {
  const by: Signature = { kind: "agent", id: scan.id, name: scan.source, personId: null };
  const unexplained = translator(project.language)("scans.unexplained");
  const rows = shown.flatMap(({ id, severity, suppression }) =>
    suppression === null ? [] : [{ id, rank: rankOf(severity), reason: suppression || unexplained }],
  );
  const asked = await insertRequests(tx, now, by, rows);
  return asked.map((findingId) => ({ findingId, kind: "tolerance.requested", data: {} }));
}

/** Writes a staged report: all of it or nothing, with one ledger entry. */
export async function recordScan(
  context: Importing,
  feature: Scanned,
  terms: ScanTerms,
  report: StagedReport,
): Promise<ScanOutcome> {
  const { tx, now, actor, project, record } = context;
  const { complete, files, file, results } = report;
  const isBaseline = feature.slug === BASELINE;
  const row = {
    ...terms,
    id: randomUUID(),
    featureId: feature.id,
    branch: terms.branch ?? feature.branch,
    complete,
    digest: file.digest,
    by: signatureOf(actor),
    at: now,
  };
  const scan = { ...row, projectId: project.id, heistId: feature.heistId, foundInId: isBaseline ? null : feature.id };
  const rules = await tx.pathRule.findMany({ where: { projectId: project.id }, orderBy: { position: "asc" } });
  const ruleFor = ruleFinder(isBaseline ? [] : rules);
  const ownerOf = (result: StagedResult) => ruleFor(result)?.featureId ?? feature.id;
  const owners = await inTurns(mapInSteps(results, ownerOf));

  const { heistIds, known, baselineId } = await lockKnown(context, scan, feature, [...new Set(owners)]);
  const whole = complete && terms.scope === "full";
  const { matches, fresh, gone } = await inTurns(matchResults(known, results, { whole, files }));
  await tx.scanFile.createMany({ data: file, skipDuplicates: true });
  await tx.scan.createMany({ data: row });

  // The counter comes before the tallies, as when a person files.
  const first = await takeNumbers(tx, project.id, fresh.length);
  const filed = await inTurns(
    mapInSteps(fresh, (result, index) => ({
      ...result,
      id: randomUUID(),
      number: first + index,
      returnFeatureId: ownerOf(result),
      suppressed: result.suppression !== null,
    })),
  );
  await insertSighted(tx, scan, AUDIT_GATE, filed);

  const shown = matches.filter(({ known }) => known.own || known.status === "resolved");
  const updates = await applyShown(context, scan, shown);
  const closing = await applyGone(
    context,
    scan,
    gone.filter((known) => known.ofBranch && isStanding(known)),
  );
  const newlyHidden = shown
    .filter(({ known, result }) => result.suppression !== null && !known.suppressed && known.status !== "refuted")
    .map(({ known, result }) => ({ ...result, id: known.id }));
  const requests = await requestTolerances(context, scan, [...filed, ...newlyHidden]);
  const changes = [...updates, ...closing.changes, ...requests];
  await insertChanges(tx, scan, changes);
  if (changes.length > 0) for (const heistId of heistIds) await askNextRequest(context, heistId);

  const count = (kind: string) => changes.filter((change) => change.kind === kind).length;
  const counts = {
    created: filed.length,
    unchanged: matches.length - count("finding.reopened"),
    resolved: count("finding.resolved"),
    reopened: count("finding.reopened"),
    complete,
    inBaseline: isBaseline ? 0 : matches.filter(({ known }) => known.returnFeatureId === baselineId).length,
    lapsed: count("tolerance.lapsed"),
    requested: requests.length,
    notResolved: closing.notResolved,
  };
  const digests = { digest: file.digest, changesDigest: sha256(JSON.stringify([filed.map(({ id }) => id), changes])) };
  const data = { ...terms, branch: scan.branch, feature: feature.slug, ...counts, ...digests };
  record({ kind: "scan.imported", heistId: feature.heistId, subjectId: scan.id, data });
  for (const heistId of heistIds) await askDon(context, { projectId: project.id, by: row.by }, heistId);
  const unplaced = filed.filter(({ path }) => path === null).slice(0, MOST_NAMED);
  return { id: scan.id, ...counts, unplaced: unplaced.map(({ number }) => findingKey(number)) };
}
