import { checkOutputFits, citationsIn, gapsIn } from "@/lib/domain/audit/result";
import { parseSkill } from "@/lib/domain/audit/skill";
import type { Problem } from "@/lib/domain/problem";
import { resultOf } from "@/lib/domain/refusal";
import type { AuditPart } from "@/lib/domain/verifier/audit-brief";
import { asAuditOutput } from "@/lib/domain/verifier/audit-parts";
import type { AuditPartOutput } from "@/lib/domain/verifier/outputs";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import type { Reader } from "@/lib/workspace/reader";
import { quotationProblems } from "./evidence";

/** What is left out goes back only if `mayMend`. After that it makes the audit incomplete, and its findings are kept. */
export async function auditProblems(
  part: AuditPart,
  reader: Pick<Reader, "read">,
  given: AuditPartOutput,
  mayMend: boolean,
) {
  const output = asAuditOutput(given);
  const demands = { checks: part.required, earlier: part.earlier.map(({ key }) => key), blindSpots: [] };
  const problems: Problem[] = [];

  const known = { ...demands, checks: parseSkill(part.skill).checks.map(({ id }) => id) };
  const fits = await resultOf(async () => checkOutputFits(output, known));
  if (!fits.ok)
    problems.push({
      code: "shape",
      path: String(fits.refusal.values.field),
      message: describeRefusal(fits.refusal, "en"),
    });

  for (const { kind, subject } of mayMend ? gapsIn(output, demands) : []) {
    const path = kind === "no-ruling" ? "earlierFindings" : "checks";
    if (kind !== "unsure") problems.push({ code: "incomplete", path, message: `${subject} has no result` });
  }
  for (const [index, { finding, ruling }] of output.rulings.entries()) {
    if (ruling !== "resolved" || part.earlier.find(({ key }) => key === finding)?.status !== "open") continue;
    const message = `Nobody has claimed a fix for ${finding}, so it is open or refuted`;
    problems.push({ code: "verdict", path: `earlierFindings.${index}.ruling`, message });
  }
  for (const { field, path, quote } of citationsIn(output)) {
    if (quote !== null) problems.push(...(await quotationProblems(reader, [[field, { path: path ?? "", quote }]])));
    else if (
      path !== null &&
      !part.scope.files.some((file) => file.path === path) &&
      "fault" in (await reader.read(path))
    ) {
      problems.push({
        code: "evidence",
        path: `${field}.path`,
        message: `The snapshot has no readable file "${path}"`,
      });
    }
  }
  return problems;
}
