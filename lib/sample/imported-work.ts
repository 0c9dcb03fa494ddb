import { AUDIT_GATE } from "@/lib/domain/audit/result";
import { GATES } from "@/lib/domain/gates/gates";
import { unwrap } from "@/lib/domain/refusal";
import { IMPORTED_FEATURES, type ImportedSlug } from "@/lib/domain/sample/sample";
import { openAudit } from "@/lib/operations/audit/open-audit";
import { readAudit } from "@/lib/operations/audit/read-audit";
import { recordAudit } from "@/lib/operations/audit/record-audit";
import type { Caller } from "@/lib/operations/authorize";
import { submitGates } from "@/lib/operations/gates/submit-gates";
import { importRecords } from "@/lib/operations/imports/import-records";
import { addReportedRuns } from "./reported-runs";
import { asToken, type Stage } from "./stage";

const AUDITED: ImportedSlug = "allergens";

function horaFiles({ text }: Stage) {
  const file = (name: string, lines: string[]) => ({
    path: `.hora/tasks/1.0.0/${name}.md`,
    content: Buffer.from(`${lines.join("\n")}\n`).toString("base64"),
  });
  const plan = IMPORTED_FEATURES.map(({ slug }, index) => `${index + 1}. [ ] #${slug}`);
  const tasks = IMPORTED_FEATURES.map(({ slug, passed }) => {
    const boxes = GATES.map((gate) => `- [${gate <= passed ? "x" : " "}] ${gate}. Gate`);
    return file(slug, [`# #${slug}  ${text.imported.features[slug]}`, "", "## Gates", ...boxes]);
  });
  return [file("_plan", ["# 1.0.0", "", "## Features", "", ...plan]), ...tasks];
}

async function reportAudit({ project, text }: Stage, reviewer: Caller) {
  const feature = { project, feature: AUDITED };
  const address = { ...feature, audit: unwrap(await openAudit(reviewer, feature)).number };
  const findings = [{ ...text.imported.auditFinding, severity: "high" as const }];
  const checks = unwrap(await readAudit(reviewer, address)).required.map((id) =>
    id === "authentication"
      ? { id, result: "findings" as const, findings }
      : { id, result: "pass" as const, evidence: text.madeUp },
  );
  unwrap(await recordAudit(reviewer, { ...address, checks }));
}

/** An earlier release whose passes are imported, with an audit, an acceptance run and a sweep that each send work back. */
export async function addImportedWork(stage: Stage): Promise<void> {
  const { owner, project, text } = stage;
  unwrap(await importRecords(owner, { project, files: horaFiles(stage) }));
  const submission = { project, feature: AUDITED, gate: AUDIT_GATE, note: text.madeUp };
  await asToken(stage, "implement", async (writer) => unwrap(await submitGates(writer, submission)));
  await asToken(stage, "check", async (reviewer) => {
    await reportAudit(stage, reviewer);
    await addReportedRuns(stage, reviewer);
  });
}
