import { asJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import { transact } from "@/lib/db/transact";
import type { FeatureSnapshot } from "@/lib/domain/audit/change-set";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import type { Scope } from "@/lib/domain/audit/scope";
import { skillText } from "@/lib/domain/audit/skill";
import { refuse } from "@/lib/domain/refusal";
import type { Errand } from "@/lib/domain/runs/errand";
import type { AuditPart } from "@/lib/domain/verifier/audit-brief";
import { splitIntoParts } from "@/lib/domain/verifier/audit-parts";
import { type CheckOf, VERIFIER } from "@/lib/domain/verifier/check";
import { showFile } from "@/lib/workspace/show-file";
import { insertAudit, prepareAudit } from "../audit/open-audit";
import { knownAt } from "../audit/read-audit";
import { findAudit, isOutdated, requiredChecks } from "../audit/stored-audit";
import { actingFor } from "../errands/acting-for";
import { LIVE_ERRAND, loadErrand, lockErrand } from "../errands/errand-rows";
import { findingLines } from "../findings/finding-lines";
import { featureOf } from "./code-brief";
import { partsToKeep } from "./parts-to-keep";

export type AuditErrand = Errand<CheckOf<"audit">>;

async function partsOf(snapshot: FeatureSnapshot | null, { files }: Scope) {
  const shown = [];
  for (const file of files) shown.push(await showFile(snapshot ?? [], file.path, file));
  return splitIntoParts(shown.filter((file) => file !== null));
}

/** The first run opens the audit, once, however many attempts it takes. */
export async function withAuditOpen(errand: AuditErrand): Promise<AuditErrand> {
  if (errand.subject.opened) return errand;
  const { id, featureId, subject } = errand;
  const { project } = await transact((writing) => actingFor(writing, errand, "check"));
  const prepared = await prepareAudit(featureId ?? "", subject.whole, { actor: VERIFIER, project });
  const snapshot = prepared.snapshot ?? refuse("verifier-needs-code");
  const parts = (await partsOf(snapshot, prepared.scope)).map((part) => [...new Set(part.map(({ path }) => path))]);

  return transact(async (writing) => {
    const { tx } = writing;
    await lockErrand(tx, errand);
    if ((await tx.agentRun.count({ where: { id, ...LIVE_ERRAND } })) === 0) refuse("run-not-live");
    const current = await loadErrand<CheckOf<"audit">>(tx, id);
    if (current?.subject.opened) return current;
    const { number } = await insertAudit(await actingFor(writing, errand, "check"), prepared);
    const before = subject.whole ? [] : await partsToKeep(tx, id, prepared.featureId, number);
    const opened = { ...subject, before, opened: { audit: number, parts } };
    await tx.agentRun.updateMany({ where: { id }, data: { subject: opened, snapshot: asJson(snapshot) } });
    return { ...errand, subject: opened, snapshot };
  });
}

/** All that one run of an open audit is shown. Each earlier finding goes to one part: that of its file, or the last. */
export async function loadAuditPart(errand: AuditErrand): Promise<AuditPart> {
  const { opened, before } = errand.subject;
  const reading = { tx: db(), now: new Date() };
  const feature = await featureOf(errand);
  const audit = await findAudit(db(), errand.projectId, { feature: feature.slug, audit: opened?.audit ?? 0 });
  if (audit.closedAt) refuse("audit-closed");
  if (await isOutdated(db(), audit, feature)) refuse("audit-outdated");

  const parts = await partsOf(audit.snapshot, audit.scope);
  const findings = await db().finding.findMany({
    where: { id: { in: audit.earlierIds } },
    select: { id: true, path: true },
  });
  const partWith = (path: string | null) =>
    parts.findIndex((part, at) => at === parts.length - 1 || part.some((piece) => piece.path === path));
  const mine = findings.filter(({ path }) => partWith(path) === before.length).map(({ id }) => id);
  return {
    skill: skillText(audit.skill, errand.language),
    required: requiredChecks(audit),
    feature,
    scope: audit.scope,
    isReaudit: audit.follows !== null,
    part: [before.length + 1, parts.length],
    pieces: parts[before.length] ?? [],
    earlier: await findingLines(reading, mine),
    known: await knownAt(reading, feature.id, AUDIT_GATE, mine),
  };
}
