import type { GrillingState, HeistState } from "@/lib/domain/heists/heist-state";
import type { QuestionState } from "@/lib/domain/questions/question-state";
import type { FailureCode } from "@/lib/domain/runs/failure";
import type { RunState } from "@/lib/domain/runs/run-state";
import type { Tx } from "./client";
import { loadContractState } from "./contracts";

// The casts below turn text and JSON columns back into the types that `save-heist.ts` wrote.

const NOT_STATE = { heistId: true, createdAt: true } as const;

/** A heist as the rules see it, with its newest Grilling or with all of them. It never loads a dossier. */
export async function loadHeist(tx: Tx, heistId: string, grillings: "newest" | "all" = "newest"): Promise<HeistState> {
  const heist = await tx.heist.findUniqueOrThrow({
    where: { id: heistId },
    select: { id: true, objective: true, phase: true, status: true, stalledRunId: true, due: true },
  });
  const grillingRows = await tx.grilling.findMany({
    where: { heistId },
    omit: { ...NOT_STATE, snapshot: true, dossier: true, constitution: true, analogues: true, language: true },
    orderBy: { number: "desc" },
    take: grillings === "newest" ? 1 : undefined,
  });
  const grillingId = { in: grillingRows.map(({ id }) => id) };
  const questions = await tx.question.findMany({
    where: { heistId, audience: "don", OR: [{ grillingId }, { grillingId: null }] },
    omit: { ...NOT_STATE, audience: true, receivedAt: true },
    include: { answers: { omit: { questionId: true, at: true }, orderBy: { version: "asc" } } },
    orderBy: [{ createdAt: "asc" }, { rank: "asc" }],
  });
  const runs = await tx.agentRun.findMany({
    where: { heistId, slot: null, OR: [{ grillingId }, { grillingId: null }] },
    omit: {
      ...NOT_STATE,
      ...{ slot: true, subject: true, sentBy: true, featureId: true },
      seat: true,
      model: true,
      holder: true,
      pausedAt: true,
      snapshot: true,
      endedAt: true,
      position: true,
    },
    orderBy: { position: "asc" },
  });

  return {
    ...(heist as unknown as Pick<HeistState, keyof typeof heist>),
    contract: await loadContractState(tx, heistId),
    grillings: grillingRows.reverse() as unknown as GrillingState[],
    questions: questions as unknown as QuestionState[],
    runs: runs.map(({ failureCode, failureDetail, ...run }) => ({
      ...(run as unknown as RunState),
      failure: failureCode === null ? null : { code: failureCode as FailureCode, detail: failureDetail },
    })),
  };
}
