import type { Tx } from "@/lib/db/client";

export async function heistOfQuestion(tx: Tx, questionId: string): Promise<string> {
  return (await tx.question.findUniqueOrThrow({ where: { id: questionId }, select: { heistId: true } })).heistId;
}
