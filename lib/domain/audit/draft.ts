import { z } from "zod";
import type { Severity } from "../severity";
import type { AuditView } from "./audit-view";
import { AUDIT_GATE, type AuditOutput, CHECK_RESULTS, RULINGS } from "./result";

/** The audit's form as it is typed: each control's text by its name. */
export type Draft = Record<string, string | undefined>;

export function parseDraft(text: string): Draft {
  try {
    return z.record(z.string(), z.string()).parse(JSON.parse(text));
  } catch {
    return {};
  }
}

/** The ids of a check's findings. They stay the same when one is removed. */
export const findingSlots = (draft: Draft, check: string) => (draft[`${check}.findings`] || "0").split(" ");

/** The changes that choosing a result makes. A reason why checks do not apply is offered again; evidence never is. */
export function choosingResult(draft: Draft, check: string, result: string): Draft {
  const reasons = Object.keys(draft)
    .filter((name) => name.endsWith(".result") && name !== `${check}.result` && draft[name] === "not-applicable")
    .flatMap((name) => draft[name.replace(/result$/, "evidence")] || []);
  const typed = draft[`${check}.evidence`] ?? "";
  const own = reasons.includes(typed) ? "" : typed;
  const evidence = result === "not-applicable" ? typed || (reasons.at(-1) ?? "") : own;
  return { [`${check}.result`]: result, [`${check}.evidence`]: evidence };
}

/** Gives the draft's name for a field of the output, from the names of the places that hold fields. */
export const namer = (names: Map<string, string>) => (field: string) =>
  field.replace(/^.+(?=\.\w+$)/, (place) => names.get(place) ?? place);

/** What has been answered, as a checker's output, and for each of its fields the draft's name for it. */
export function outputOf(draft: Draft, audit: Pick<AuditView, "skill" | "earlier" | "blindSpots">) {
  const output: AuditOutput = { checks: [], rulings: [], examined: [] };
  const names = new Map<string, string>();
  const text = (name: string) => draft[name]?.trim() || null;

  for (const { id } of audit.skill.checks) {
    const result = CHECK_RESULTS.find((one) => one === draft[`${id}.result`]);
    if (!result) continue;
    const field = `checks.${output.checks.length}`;
    names.set(field, id);
    const findings = (result === "findings" ? findingSlots(draft, id) : []).map((slot, index) => {
      const name = `${id}.${slot}`;
      names.set(`${field}.findings.${index}`, name);
      return {
        title: text(`${name}.title`) ?? "",
        severity: (text(`${name}.severity`) ?? "") as Severity,
        evidence: text(`${name}.evidence`) ?? "",
        path: text(`${name}.path`),
        quote: text(`${name}.quote`),
        line: text(`${name}.line`) ? Number(text(`${name}.line`)) : null,
        gate: Number(text(`${name}.gate`) ?? AUDIT_GATE),
      };
    });
    const evidence = result === "findings" ? null : text(`${id}.evidence`);
    output.checks.push({ id, result, evidence, path: null, quote: null, findings });
  }
  for (const { key } of audit.earlier) {
    const ruling = RULINGS.find((one) => one === draft[`${key}.ruling`]);
    if (!ruling) continue;
    names.set(`rulings.${output.rulings.length}`, key);
    output.rulings.push({ finding: key, ruling, reason: text(`${key}.reason`) ?? "" });
  }
  for (const { subject } of audit.blindSpots) {
    const how = text(`examined ${subject}`);
    if (how) output.examined.push({ subject, how });
  }
  return { output, nameOf: namer(names) };
}
