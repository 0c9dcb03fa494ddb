import { db } from "@/lib/db/client";
import type { Writing } from "@/lib/db/transact";
import { maskedJson } from "@/lib/domain/audit/mask";
import type { AuditOutput, Gap } from "@/lib/domain/audit/result";
import { resultOf } from "@/lib/domain/refusal";
import { auditSections } from "@/lib/domain/verifier/audit-brief";
import { asAuditOutput, joinParts } from "@/lib/domain/verifier/audit-parts";
import type { CheckOf } from "@/lib/domain/verifier/check";
import { AuditPartOutput } from "@/lib/domain/verifier/outputs";
import { translator } from "@/lib/i18n/translator";
import { closeAudit } from "../audit/record-audit";
import { findAudit, requiredChecks } from "../audit/stored-audit";
import { actingFor } from "../errands/acting-for";
import type { Desk } from "../errands/desk";
import { startErrand } from "../errands/errand-rows";
import { type AuditErrand, loadAuditPart, withAuditOpen } from "./audit-part";
import { auditProblems } from "./audit-problems";
import { readerOf } from "./code-brief";
import { lineOf, seatNote } from "./evidence";
import { otherHolders } from "./other-holders";
import { checkIfWanted } from "./start-check";

/** Records the parts that are done as one audit. The files of any other part are unread, so it is then incomplete. */
async function close(writing: Writing, errand: AuditErrand, last: AuditOutput[]) {
  const { tx } = writing;
  const { opened, before } = errand.subject;
  const context = await actingFor(writing, errand, "check");
  const { slug } = await tx.feature.findUniqueOrThrow({
    where: { id: errand.featureId ?? "" },
    select: { slug: true },
  });
  const address = { feature: slug, audit: opened?.audit ?? 0 };
  const runs = await tx.agentRun.findMany({ where: { id: { in: before } }, orderBy: { position: "asc" } });
  const parts = [...runs.map(({ output }) => output as AuditOutput), ...last];
  const { output, gaps } = joinParts(parts, requiredChecks(await findAudit(tx, errand.projectId, address)));
  const unread = (opened?.parts.slice(parts.length).flat() ?? []).map((subject): Gap => ({ kind: "unread", subject }));
  const note = [seatNote(context.actor, errand.language) ?? [], await otherHolders(tx, errand)].flat().join("\n");
  const { verdict } = await closeAudit(context, { ...output, ...address }, { gaps: [...gaps, ...unread], note });
  if (verdict === "passed") await checkIfWanted(context, errand.featureId ?? "", errand.sentBy);
}

/** Gate 8. Each part of the scope is a run of its own, with the whole skill, and the last records the audit. */
export const auditDesk: Desk<CheckOf<"audit">, AuditPartOutput> = {
  schema: () => AuditPartOutput,

  async equip(given) {
    const errand = await withAuditOpen(given);
    const t = translator(errand.language);
    const reader = await readerOf(errand);
    const sections = auditSections(await loadAuditPart(errand), (name) => t(`verifier.brief.${name}`));
    return { task: "audit", reader, sections };
  },

  async check(given, output) {
    const errand = await withAuditOpen(given);
    const mayMend = (await db().runAttempt.count({ where: { runId: errand.id, outcome: "sent-back" } })) === 0;
    return auditProblems(await loadAuditPart(errand), await readerOf(errand), output, mayMend);
  },

  async accepting(given, form) {
    const errand = await withAuditOpen(given);
    const reader = await readerOf(errand);
    const output = asAuditOutput(form);
    for (const finding of output.checks.flatMap(({ findings }) => findings)) {
      const { path, quote } = finding;
      if (path && quote) finding.line = await lineOf(reader, { path, quote });
    }
    const kept = maskedJson(output);
    return async (writing) => {
      const { id, featureId, subject } = errand;
      const before = [...subject.before, id];
      if (before.length === subject.opened?.parts.length) await close(writing, errand, [kept]);
      else
        await startErrand(writing, { ...errand, featureId: featureId ?? undefined, subject: { ...subject, before } });
      return kept;
    };
  },

  /** What the earlier parts found is filed, so that stopping an audit hides nothing. */
  async givenUp(writing, errand) {
    // It is refused, before it writes, where a newer audit or submission has taken this one's place.
    if (errand.subject.before.length > 0) await resultOf(() => close(writing, errand, []));
  },
};
