import { db } from "./client";

/** Counts one more fault in a job's own data, which its retries keep. The queue's count takes in every lost try. */
export async function countJobFault(jobId: string): Promise<number> {
  const [row] = await db().$queryRaw<{ faults: number }[]>`
    UPDATE pgboss.job SET data = data || jsonb_build_object('faults', coalesce((data ->> 'faults')::int, 0) + 1)
    WHERE id = ${jobId}::uuid RETURNING (data ->> 'faults')::int AS "faults"`;
  return row?.faults ?? 0;
}
