import type { Tx } from "@/lib/db/client";
import type { Advice } from "@/lib/domain/questions/advice";

export function loadAdvice(tx: Tx, heistId: string): Promise<Advice[]> {
  // A question that went back into the queue takes what was said about it along.
  const question = { heistId, status: { in: ["pending", "answered"] } };
  return tx.advice.findMany({ where: { question }, omit: { askedAt: true }, orderBy: { askedAt: "asc" } });
}
