import canonicalize from "canonicalize";
import { asPresentJson } from "@/lib/db/as-json";
import { type AcceptanceRecord, resultOfStep, type StepResult } from "@/lib/domain/acceptance/record";
import { statusOf } from "@/lib/domain/acceptance/status";
import type { StepName } from "@/lib/domain/acceptance/steps";
import { maskedJson } from "@/lib/domain/audit/mask";
import type { Screenshot } from "@/lib/domain/commands/evidence";
import { storable } from "@/lib/domain/json";
import { sha256 } from "@/lib/domain/sha256";
import { signatureOf } from "@/lib/domain/signature";
import type { Acting } from "../operation";
import { fileFindings } from "./findings";
import { actingAs, agentActor } from "./locked-run";

export interface StepEnding {
  result: StepResult;
  screenshots?: Screenshot[];
  selfChecked?: boolean;
}

/** Commands and pages may print anything, secrets and NUL included. */
export const asEvidence = <T>(value: T) => storable(maskedJson(value)) as T;

export async function beginStep({ tx, now, record }: Acting, run: AcceptanceRecord, name: StepName, jobId: string) {
  const fresh = { mode: "here", status: "running", result: {}, findingIds: [], startedAt: now };
  await tx.acceptanceStep.createMany({ data: { runId: run.id, name, jobId, ...fresh } });
  const data = { number: run.number, step: name };
  record({ kind: "acceptance.step-began", heistId: run.heistId, subjectId: run.id, data });
}

/** The only way that a step ends. It files the findings, and works the status out. The run must be locked. */
export async function endStep(context: Acting, run: AcceptanceRecord, name: StepName, ending: StepEnding) {
  const { tx, now, actor, record } = context;
  const { id: runId, number, heistId, plan } = run;
  const { screenshots = [], selfChecked = false } = ending;
  // A step that is cut short keeps what it had found by then.
  const result = { ...resultOfStep(run, name), ...asEvidence(ending.result) };
  if (name === "scenarios" && run.features.length === 0) result.cause ??= { code: "nothing-built" };

  const mode = plan[name] ?? "here";
  // Whoever cancels a step did not find what it found.
  const finder = mode === "here" && !actor.token?.run ? actingAs(context, agentActor(runId)) : context;
  const filed = await fileFindings(finder, run, name, result);
  const idsOf = (some: typeof filed) => [...new Set(some.map(({ id }) => id))];
  for (const { number, png, ...facts } of screenshots) {
    const findingIds = idsOf(filed.filter((finding) => finding.screenshots.includes(number)));
    const data = { runId, step: name, number, png: new Uint8Array(png), facts: asEvidence(facts), findingIds };
    await tx.capture.createMany({ data });
  }

  const blocked = filed.some(({ blocks }) => blocks);
  const status = statusOf(name, result, blocked);
  const by = signatureOf(actor);
  const ended = { status, by, selfChecked, result: asPresentJson(result), findingIds: idsOf(filed), endedAt: now };
  await tx.acceptanceStep.upsert({
    where: { runId_name: { runId, name } },
    create: { runId, name, mode, startedAt: now, ...ended },
    update: ended,
    select: { name: true },
  });
  const data = { number, step: name, mode, status, selfChecked, result: sha256(canonicalize(result) ?? "") };
  record({ kind: "acceptance.step-ended", heistId, subjectId: runId, data });
  return { step: name, status, gaps: result.gaps ?? [] };
}
