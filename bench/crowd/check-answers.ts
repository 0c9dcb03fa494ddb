import type { Tx } from "@/lib/db/client";
import type { SentAnswer } from "./dons";

/** Each acknowledged answer is stored as it was sent, and no question holds two. */
export async function answerFaults(tx: Tx, acknowledged: SentAnswer[]): Promise<string[]> {
  const stored = Map.groupBy(await tx.answer.findMany(), ({ questionId }) => questionId);
  const isStored = ({ questionId, optionId, text }: SentAnswer) =>
    stored.get(questionId)?.some((answer) => answer.optionId === optionId && answer.text === text);
  return [
    ...acknowledged.filter((sent) => !isStored(sent)).map(({ questionId }) => `the answer to ${questionId} is lost`),
    ...[...stored].filter(([, answers]) => answers.length > 1).map(([id]) => `${id} was answered twice`),
  ];
}
