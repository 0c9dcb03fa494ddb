"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { act } from "@/app/act";
import type { Asking } from "@/components/conversation/help-buttons";
import type { Restatement } from "@/components/conversation/restate-form";
import type { Revision } from "@/components/conversation/revise-dialog";
import type { Place } from "@/components/conversation/source-viewer";
import type { Reply } from "@/lib/domain/questions/question-state";
import { handOverHeist } from "@/lib/operations/heists/hand-over-heist";
import { readSource } from "@/lib/operations/heists/read-source";
import { restateHeist } from "@/lib/operations/heists/restate-heist";
import { abandonHeist, settleIdea, tableHeist, takeUpHeist } from "@/lib/operations/heists/steer-heist";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { askColleague } from "@/lib/operations/questions/ask-colleague";
import { explainQuestion } from "@/lib/operations/questions/explain-question";
import { giveAdvice } from "@/lib/operations/questions/give-advice";
import { reviseAnswer } from "@/lib/operations/questions/revise-answer";
import { cancelRun, retryRun, skipJudgement } from "@/lib/operations/runs/steer-run";
import { type Address, heistPath } from "./address";

const change: typeof act = async (operation, input) => {
  const result = await act(operation, input);
  if (result.ok) refresh();
  return result;
};

export async function answerAction(address: Address, questionId: string, reply: Reply) {
  const result = await change(answerQuestion, { ...reply, questionId });
  if (result.ok && reply.optionId === "restate") redirect(`${heistPath(address)}/edit`);
  return result;
}

export const reviseAction = async (revision: Revision) => change(reviseAnswer, revision);
export const explainAction = async (questionId: string) => change(explainQuestion, { questionId });
export const askAction = async (questionId: string, asking: Asking) => change(askColleague, { ...asking, questionId });
export const adviseAction = async (questionId: string, reply: Reply) => change(giveAdvice, { ...reply, questionId });
export const settleAction = async (address: Address) => change(settleIdea, address);
export const tableAction = async (address: Address) => change(tableHeist, address);
export const takeUpAction = async (address: Address) => change(takeUpHeist, address);
export const abandonAction = async (address: Address) => change(abandonHeist, address);
export const handOverAction = async (address: Address, donId: string) => change(handOverHeist, { ...address, donId });
export const restateAction = async (address: Address, to: Restatement) => change(restateHeist, { ...to, ...address });
export const cancelAction = async (runId: string) => change(cancelRun, { runId });
export const retryAction = async (runId: string) => change(retryRun, { runId });
export const skipAction = async (runId: string) => change(skipJudgement, { runId });
export const readSourceAction = async (address: Address, place: Place) => act(readSource, { ...place, ...address });
