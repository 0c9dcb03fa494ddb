import { bySeverity, MOST_DAYS, type Policy } from "@/lib/domain/tolerance/policy";
import type { Tx } from "./client";

export const POLICY = { select: { deciders: true, twoPeople: true, longestDays: true } } as const;

/** The casts turn text and JSON columns back into the types that were written. */
export function policyIn(row: { deciders: string[]; twoPeople: string[]; longestDays: unknown }): Policy {
  const { deciders, twoPeople, longestDays } = row as Policy;
  return { deciders, twoPeople, longestDays: bySeverity((severity) => longestDays[severity] ?? MOST_DAYS) };
}

export async function loadPolicy(tx: Tx, projectId: string): Promise<Policy> {
  return policyIn(await tx.project.findUniqueOrThrow({ where: { id: projectId }, ...POLICY }));
}
