import { isDeepStrictEqual } from "node:util";
import type { Change } from "@/lib/domain/heists/change";
import { type HeistState, PHASES } from "@/lib/domain/heists/heist-state";
import { isLive } from "@/lib/domain/runs/run-state";
import { asJson } from "./as-json";
import { saveContract } from "./save-contract";
import type { Writing } from "./transact";

/** The rows that are new or differ, each with its older self. */
function changed<T extends { id: string }>(before: T[], after: T[]): [T, T | undefined][] {
  const older = new Map(before.map((row) => [row.id, row]));
  return after.flatMap((row) => (isDeepStrictEqual(row, older.get(row.id)) ? [] : [[row, older.get(row.id)]]));
}

async function savePhase({ tx, now }: Writing, before: HeistState, { id: heistId, phase }: HeistState) {
  const place = PHASES.indexOf(phase);
  await tx.phase.updateMany({
    where: { heistId, name: { in: PHASES.slice(place + 1) } },
    data: { status: "pending", startedAt: null, endedAt: null },
  });
  if (PHASES.indexOf(before.phase) < place) {
    await tx.phase.updateMany({ where: { heistId, name: before.phase }, data: { status: "completed", endedAt: now } });
  }
  const data = { status: "active", startedAt: now, endedAt: null };
  await tx.phase.updateMany({ where: { heistId, name: phase }, data });
}

async function saveGrillings({ tx, now }: Writing, before: HeistState, after: HeistState) {
  for (const [grilling, older] of changed(before.grillings, after.grillings)) {
    const { id, number, objective, earlierObjections, verdict, conclusions, ...progress } = grilling;
    const data = { ...progress, verdict: asJson(verdict), conclusions: asJson(conclusions) };
    if (older) {
      await tx.grilling.updateMany({ where: { id }, data });
      continue;
    }
    const { dossier, analogues, project } = await tx.heist.findUniqueOrThrow({
      where: { id: after.id },
      select: { dossier: true, analogues: true, project: { select: { constitution: true, language: true } } },
    });
    const frozen = { objective, earlierObjections, dossier: dossier ?? objective, analogues, ...project };
    await tx.grilling.createMany({ data: { id, number, heistId: after.id, createdAt: now, ...frozen, ...data } });
  }
}

async function saveRuns({ tx, now, startRun }: Writing, before: HeistState, after: HeistState) {
  for (const [{ failure, output, ...run }, older] of changed(before.runs, after.runs)) {
    const data = {
      ...run,
      output: asJson(output),
      failureCode: failure?.code,
      failureDetail: failure?.detail,
      endedAt: isLive(run) ? null : now,
    };
    if (older) {
      await tx.agentRun.updateMany({ where: { id: run.id }, data });
      continue;
    }
    await tx.agentRun.createMany({ data: { ...data, heistId: after.id, createdAt: now } });
    startRun(run.id);
  }
}

async function saveQuestions({ tx, now }: Writing, before: HeistState, after: HeistState) {
  // The pending one goes last, since the index that allows only one is checked row by row.
  const rows = changed(before.questions, after.questions).sort(
    ([one], [other]) => Number(one.status === "pending") - Number(other.status === "pending"),
  );
  for (const [{ answers, content, subject, ...question }, older] of rows) {
    if (older) await tx.question.updateMany({ where: { id: question.id }, data: question });
    else {
      const words = { content: asJson(content), subject: asJson(subject) };
      const data = { ...question, ...words, heistId: after.id, audience: "don", createdAt: now };
      await tx.question.createMany({ data });
    }
    const added = answers.slice(older?.answers.length).map((row) => ({ ...row, questionId: question.id, at: now }));
    if (added.length > 0) await tx.answer.createMany({ data: added });
  }
}

/** Writes what a command changed, and queues the runs that it started. The heist must be locked. */
export async function saveHeist(writing: Writing, before: HeistState, change: Change): Promise<void> {
  const { tx, now } = writing;
  const { heist: after, checkpoints, dossier } = change;
  const { id, phase } = after;
  const columns = ({ objective, phase, status, stalledRunId, due }: HeistState) => ({
    objective,
    phase,
    status,
    stalledRunId,
    due: asJson(due),
  });
  if (dossier || !isDeepStrictEqual(columns(before), columns(after))) {
    await tx.heist.updateMany({
      where: { id },
      data: { ...columns(after), dossier: dossier?.text, analogues: dossier?.analogues },
    });
  }
  if (phase !== before.phase) await savePhase(writing, before, after);
  await saveGrillings(writing, before, after);
  await saveRuns(writing, before, after);
  await saveQuestions(writing, before, after);
  await saveContract(writing, id, before.contract, after.contract);
  if (checkpoints.length > 0) {
    await tx.checkpoint.createMany({ data: checkpoints.map((row) => ({ ...row, heistId: id, at: now })) });
  }
}
