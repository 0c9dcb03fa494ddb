import { asJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import { loadFindings } from "@/lib/db/load-findings";
import { type LoadedFeature, loadFeatureGates, lockFeatures } from "@/lib/db/load-gates";
import { maskedJson } from "@/lib/domain/audit/mask";
import {
  AUDIT_GATE,
  AuditOutput,
  blindSpotsOf,
  checkOutputFits,
  type Gap,
  gapsIn,
  verdictOf,
} from "@/lib/domain/audit/result";
import { parseSkill } from "@/lib/domain/audit/skill";
import { type FindingState, findingKey, isStanding, STANDING } from "@/lib/domain/findings/finding";
import { checkGateMove } from "@/lib/domain/gates/moves";
import { refuse } from "@/lib/domain/refusal";
import { sha256 } from "@/lib/domain/sha256";
import { signatureOf } from "@/lib/domain/signature";
import { translator } from "@/lib/i18n/translator";
import { insertFinding } from "../findings/file-finding";
import { recordJudgement } from "../findings/judge-finding";
import { recordVerdict } from "../gates/record-verdict";
import { type Acting, operation } from "../operation";
import { checkCitations } from "./check-citations";
import { AuditAddress, findAudit, isOutdated, requiredChecks } from "./stored-audit";

async function applyRulings(context: Acting, earlier: FindingState[], { rulings }: AuditOutput) {
  for (const finding of earlier) {
    const given = rulings.find((ruling) => ruling.finding === findingKey(finding.number));
    // A decision that waits for a second person is settled by its own question, not by an audit.
    if (given?.ruling === "refuted" && finding.request?.motion) continue;
    if (given && (given.ruling === "open" ? finding.status !== "open" : isStanding(finding))) {
      await recordJudgement(context, { findingId: finding.id, status: given.ruling, reason: given.reason });
    }
  }
}

/** One that an earlier audit filed about the same code, and that still stands, is not filed twice. */
async function fileFindings(context: Acting, feature: LoadedFeature, earlierIds: string[], { checks }: AuditOutput) {
  const ids: string[] = [];
  for (const check of checks) {
    for (const { gate, quote, ...facts } of check.findings) {
      const { title, severity, path } = facts;
      const lead = `[${check.id}] `;
      const evidence = [lead + facts.evidence, quote].filter(Boolean).join("\n\n");
      // Titles repeat, and each earlier finding answers for one defect only: else a tolerance would cover a new one.
      const alike = await context.tx.finding.findMany({
        where: {
          id: { in: earlierIds, notIn: ids },
          title,
          severity,
          path,
          returnGate: gate,
          status: { in: [...STANDING] },
        },
        select: { id: true, evidence: true },
      });
      const citesIt = (text: string) => quote !== null && text.startsWith(lead) && text.endsWith(`\n\n${quote}`);
      const places = { returnTo: { feature: feature.slug, gate }, foundIn: feature.slug, heist: null };
      const { id } =
        alike.find((earlier) => earlier.evidence === evidence || citesIt(earlier.evidence)) ??
        (await insertFinding(context, { ...facts, ...places, evidence, source: "audit" }, feature.keeperId));
      ids.push(id);
    }
  }
  return ids;
}

type AuditResult = AuditOutput & { feature: string; audit: number };
/** From the verifier: gaps that its parts left, and a word on who held the seat. */
type Besides = { gaps?: Gap[]; note?: string };

/**
 * Takes a checker's result and works out the verdict. An incomplete audit files its findings and does nothing else.
 * A complete one records gate 8 as met, and any blocking finding then holds the gate.
 */
export async function closeAudit(context: Acting, result: AuditResult, { gaps: known = [], note }: Besides = {}) {
  const { checks, rulings, examined, ...address } = result;
  const { tx, now, actor, project, record } = context;
  await lockFeatures(tx, [(await findAudit(tx, project.id, address)).featureId]);
  const audit = await findAudit(tx, project.id, address);
  const { id, number, featureId, snapshot } = audit;
  const feature = await loadFeatureGates(tx, featureId, now);
  if (audit.closedAt) refuse("audit-closed");
  if (await isOutdated(tx, audit, feature)) refuse("audit-outdated");
  checkGateMove("judge", feature, AUDIT_GATE, context, "audit");
  if (examined.length > 0 && actor.token) refuse("needs-person", { field: "examined" });

  const earlier = await loadFindings(tx, audit.earlierIds);
  const demands = {
    checks: requiredChecks(audit),
    earlier: earlier.map((finding) => findingKey(finding.number)),
    blindSpots: blindSpotsOf(audit.scope),
  };
  const given = { checks, rulings, examined };
  checkOutputFits(given, { ...demands, checks: parseSkill(audit.skill.en).checks.map((check) => check.id) });
  const gaps = [
    ...new Map([...gapsIn(given, demands), ...known].map((gap) => [`${gap.kind} ${gap.subject}`, gap])).values(),
  ];
  const output = maskedJson(given);

  // In this order: a resolution voids the passes before it, and a new finding may hold an earlier gate.
  if (gaps.length === 0) {
    await applyRulings(context, earlier, output);
    const words = { number, files: audit.scope.files.length, attested: String(snapshot === null) };
    const evidence = [translator(project.language)("audit.evidence", words), note].filter(Boolean).join("\n");
    await recordVerdict(context, { featureId, gate: AUDIT_GATE, met: true, evidence, snapshot, basis: "audit" });
  }
  const findingIds = await fileFindings(context, feature, audit.earlierIds, output);

  const { gates } = await loadFeatureGates(tx, featureId, now);
  const verdict = verdictOf(gaps, gates);
  const closing = { verdict, gaps, findingIds, output: asJson(output), closedBy: signatureOf(actor), closedAt: now };
  await tx.audit.updateMany({ where: { id }, data: closing });
  const data = { feature: feature.slug, number, verdict, findingIds, output: sha256(JSON.stringify(output)) };
  record({ kind: "audit.recorded", heistId: feature.keeperId, subjectId: id, data });
  const findings = (await loadFindings(tx, findingIds)).map((one) => ({ id: one.id, key: findingKey(one.number) }));
  return { number, verdict, gaps, findings, attested: snapshot === null };
}

export const recordAudit = operation({
  within: "project",
  allow: "check",
  input: AuditAddress.extend(AuditOutput.shape),
  prepare: async (input, { project }) => checkCitations(await findAudit(db(), project.id, input), input),
  run: (context, result) => closeAudit(context, result),
});
