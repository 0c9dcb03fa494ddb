import { readDb } from "@/lib/db/client";
import type { Attempt } from "./begin-attempt";

/** False once the run is cancelled or another attempt has taken over, so that the call can be given up. */
export async function isCurrentAttempt({ runId, number }: Attempt): Promise<boolean> {
  return (await readDb().agentRun.count({ where: { id: runId, status: "running", attempt: number } })) > 0;
}

/** False once its outcome is on record. */
export async function isOpenAttempt({ runId, number }: Attempt): Promise<boolean> {
  return (await readDb().runAttempt.count({ where: { runId, number, outcome: null } })) > 0;
}
