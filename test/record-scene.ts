import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { openAudit } from "@/lib/operations/audit/open-audit";
import { readAudit } from "@/lib/operations/audit/read-audit";
import { recordAudit } from "@/lib/operations/audit/record-audit";
import { claimFix } from "@/lib/operations/findings/claim-fix";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { judgeFinding } from "@/lib/operations/findings/judge-finding";
import { giveVerdict } from "@/lib/operations/gates/give-verdict";
import { submitGates } from "@/lib/operations/gates/submit-gates";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { changeRoles } from "@/lib/operations/projects/change-roles";
import { importScan } from "@/lib/operations/scans/import-scan";
import { revokeTolerance } from "@/lib/operations/tolerance/revoke-tolerance";
import { tolerateFinding } from "@/lib/operations/tolerance/tolerate-finding";
import { sarif } from "./sarif";
import { sitDown } from "./sit-down";

const HOSTILE_TITLES = ["<script>alert(1)</script>", "=1+1", "＝SUM(A1)"];

/** A heist with something of everything that an auditor asks for. Its findings have `HOSTILE_TITLES`. */
export async function makeRecordScene() {
  const g = await sitDown();
  const { project, projectId, don, engineer, auditor, viewer } = g;
  await g.answer();
  const feature = (await g.features())[0].slug;
  const at = { project, feature };
  const met = { ...at, met: true, evidence: "Read the migration." };
  unwrap(await giveVerdict(don, { ...met, gate: 2 }));
  unwrap(await submitGates(engineer, { ...at, gate: 3, through: 8, note: "Done." }));
  unwrap(await giveVerdict(auditor, { ...met, gate: 3, through: 7 }));
  const audit = { ...at, audit: unwrap(await openAudit(auditor, at)).number };
  const { required } = unwrap(await readAudit(auditor, audit));
  const checks = required.map((id) => ({ id, result: "pass", evidence: "Traced every route." }));
  unwrap(await recordAudit(auditor, { ...audit, checks }));

  const findings = [];
  for (const title of HOSTILE_TITLES) {
    const facts = {
      project,
      title,
      severity: "high",
      evidence: "Seen twice.",
      returnTo: { feature, gate: 8 },
    } as const;
    findings.push(unwrap(await fileFinding(don, facts)).id);
  }
  const [tolerated, revoked, resolved] = findings;
  const grant = unwrap(await tolerateFinding(auditor, { findingId: tolerated, reason: "Only staff can reach it." }));
  unwrap(await tolerateFinding(auditor, { findingId: revoked, reason: "Behind the firewall." }));
  unwrap(await revokeTolerance(auditor, { findingId: revoked, reason: "The firewall is gone." }));
  unwrap(await claimFix(engineer, { findingId: resolved, note: "Escaped it." }));
  unwrap(await judgeFinding(auditor, { findingId: resolved, status: "resolved", reason: "Tried it again." }));

  const scan = async (shown) => {
    const report = Buffer.from(JSON.stringify(sarif(shown)));
    return unwrap(await importScan(g.tokens.ci, { ...at, source: "lint", report }));
  };
  await scan([{ code: "eval(input)" }]);
  await scan([]);
  unwrap(await changeRoles(don, { project, userId: viewer.id, roles: ["viewer", "engineer"] }));

  return {
    ...{ ...g, feature, grant, tolerated, revoked, resolved, scan },
    verify: async (head?: string) => unwrap(await verifyLedger(viewer, { project, head })),
    entries: () => db().ledgerEntry.findMany({ where: { projectId }, orderBy: { sequence: "asc" } }),
  };
}
