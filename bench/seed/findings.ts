import { randomUUID } from "node:crypto";
import type { Severity } from "@/lib/domain/severity";
import type { SeededFeature } from "./features";
import { insertRows } from "./insert-rows";
import type { Scribe } from "./scribe";
import { findingTitle, pathOf, pick, prose } from "./words";

const SEVERITIES: Severity[] = ["critical", "high", "high", "medium", "medium", "medium", "low", "low", "low", "info"];
/** Every gate has some, and the audit's has the most. */
const RETURN_GATES = [1, 2, 3, 4, 5, 5, 6, 6, 7, 8, 8, 8, 8, 8, 8, 9, 10, 11, 12, 12, 13, 14, 15, 16, 17, 18];

export async function fileFindings(scribe: Scribe, features: SeededFeature[], count: number) {
  const { tx, now, projectId, heistId, checker, record } = scribe;
  const { last } = await tx.findingCounter.upsert({
    where: { projectId },
    create: { projectId, last: count },
    update: { last: { increment: count } },
  });
  const findings = Array.from({ length: count }, (_, index) => {
    const number = last - count + 1 + index;
    const feature = features[index % features.length] as SeededFeature;
    const facts = {
      ...{ number, title: findingTitle(number), severity: pick(SEVERITIES, number + 3), evidence: prose(number, 6) },
      ...{ path: pathOf(number), line: 1 + (number % 400), source: "manual" },
    };
    const returnTo = { feature: feature.slug, gate: pick(RETURN_GATES, number + 4) };
    const id = randomUUID();
    record(checker.by, { kind: "finding.filed", subjectId: id, data: { ...facts, returnTo, foundIn: feature.slug } });
    return { id, facts, returnTo, feature };
  });
  await insertRows(
    tx,
    "Finding",
    findings.map(({ id, facts, returnTo, feature }) => ({
      ...{ id, ...facts, projectId, heistId, everCritical: facts.severity === "critical", status: "open" },
      ...{ returnFeatureId: feature.id, returnGate: returnTo.gate, foundInId: feature.id },
      ...{ filedBy: checker.by, createdAt: now },
    })),
  );
  return findings;
}

export type SeededFinding = Awaited<ReturnType<typeof fileFindings>>[number];

const among = (findings: SeededFinding[]) => ({ id: { in: findings.map(({ id }) => id) } });

export async function assign({ tx, owner, writer, record }: Scribe, findings: SeededFinding[]) {
  await tx.finding.updateMany({ where: among(findings), data: { assigneeId: writer.id } });
  const data = { assignee: { id: writer.id, name: writer.name } };
  for (const { id } of findings) record(owner.by, { kind: "finding.assigned", subjectId: id, data });
}

export async function claimFixes({ tx, now, writer, record }: Scribe, findings: SeededFinding[]) {
  const claims = findings.map(({ id: findingId, facts }) => {
    const note = prose(facts.number + 1, 2);
    record(writer.by, { kind: "finding.fix-claimed", subjectId: findingId, data: { reason: note } });
    return { id: randomUUID(), findingId, by: writer.by, note, at: now };
  });
  await insertRows(tx, "FixClaim", claims);
  await tx.finding.updateMany({ where: among(findings), data: { status: "fix-claimed" } });
}

export async function judge(
  { tx, checker, record }: Scribe,
  findings: SeededFinding[],
  status: "resolved" | "refuted",
) {
  await tx.finding.updateMany({ where: among(findings), data: { status } });
  for (const { id, facts } of findings) {
    const data = { reason: prose(facts.number + 2, 2), selfChecked: false };
    record(checker.by, { kind: `finding.${status}`, subjectId: id, data });
  }
}

export async function comment({ tx, now, writer, checker, record }: Scribe, findings: SeededFinding[], count: number) {
  const comments = Array.from({ length: count }, (_, index) => {
    const { id: findingId } = pick(findings, index);
    const [id, { by }, text] = [randomUUID(), index % 2 ? writer : checker, prose(index, 2)];
    record(by, { kind: "finding.commented", subjectId: findingId, data: { commentId: id, text } });
    return { id, findingId, by, text, at: now };
  });
  await insertRows(tx, "FindingComment", comments);
}
