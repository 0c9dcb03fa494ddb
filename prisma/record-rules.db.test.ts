import { beforeAll, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { tolerateFinding } from "@/lib/operations/tolerance/tolerate-finding";
import { makeAcceptanceScene } from "@/test/acceptance-scene";

beforeAll(async () => {
  const s = await makeAcceptanceScene();
  await s.build("sum", { side: "tool" });
  await s.accept("sum");
  unwrap(await tolerateFinding(s.auditor, { findingId: await s.file(), reason: "Only staff can reach it." }));
});

const MARK = { kind: "not-applicable", text: "It has none." };
const UNFINISHED = { verdict: null, endedAt: null };

// A constraint's name begins with its table's.
test.each([
  ["Token_scope", { scope: "tolerate", ownerId: "someone" }],
  ["Token_ownerless_checks", { scope: "implement", ownerId: null }],
  ["Phase_skipped_by_name", { status: "skipped", skippedByName: null }],
  ["Question_options", { kind: "agent", subject: null, content: { options: [{}] } }],
  ["Question_options", { kind: "agent", subject: null, content: { options: Array(5).fill({}) } }],
  ["Answer_not_silence", { optionId: null, text: " ", unknown: false }],
  ["GateRecord_never_skipped", { ...MARK, gate: 1 }],
  ["GateRecord_never_skipped", { ...MARK, gate: 2 }],
  ["GateRecord_never_skipped", { ...MARK, gate: 18 }],
  ["GateRecord_reasoned", { ...MARK, gate: 4, text: " " }],
  ["GateRecord_reasoned", { kind: "met", text: null }],
  ["GateRecord_named", { ...MARK, gate: 4, by: null }],
  ["GateRecord_has_finding", { kind: "not-met", text: "It fails.", findingId: null }],
  ["Finding_ever_critical", { severity: "critical", everCritical: false }],
  ["ToleranceDecision_reason", { reason: " " }],
  ["ToleranceDecision_answers_question", { questionId: null }],
  ["ToleranceDecision_expires", { expiresAt: null }],
  ["ToleranceDecision_expires", { at: "2030-01-01T00:00:00Z", expiresAt: "2031-01-04T00:00:00Z" }],
  ["ToleranceDecision_ends_grant", { kind: "revoked", questionId: null, endsId: null }],
  ["AcceptanceRun_sweep_is_live", { ...UNFINISHED, featureId: null }],
  ["AcceptanceRun_required_steps", { ...UNFINISHED, plan: { scenarios: "here", review: "here" } }],
  ["AcceptanceRun_cut_short", { cutShort: "cancelled" }],
  ["AcceptanceStep_named", { mode: "attested", by: { kind: "token" } }],
  ["AcceptanceStep_named", { mode: "reported", by: null }],
])("%s refuses a row with %j", async (constraint, change) => {
  const [table] = constraint.split("_");
  const copy = `INSERT INTO "${table}" SELECT (jsonb_populate_record(t, $1::jsonb)).* FROM "${table}" t LIMIT 1`;

  await expect(db().$executeRawUnsafe(copy, JSON.stringify(change))).rejects.toThrow(`"${constraint}"`);
});

test.each([
  ...["Answer", "LedgerEntry", "SealedRow", "FeatureSigning", "GateRecord", "FormerReturn", "Scan", "ScanChange"],
  ...["ToleranceRequest", "AcceptanceRun", "AcceptanceReport", "AcceptanceOutput", "Capture", "Import", "ImportedFile"],
])("nothing is deleted from %s", async (table) => {
  await expect(db().$executeRawUnsafe(`DELETE FROM "${table}"`)).rejects.toThrow(`"${table}" is refused`);
});
