import type { Tx } from "./client";

/** Gives the first of `count` new numbers. */
export async function takeNumbers(tx: Tx, projectId: string, count: number): Promise<number> {
  const [{ last }] = await tx.$queryRaw<[{ last: number }]>`
    INSERT INTO "FindingCounter" AS counter VALUES (${projectId}, ${count})
    ON CONFLICT ("projectId") DO UPDATE SET "last" = counter."last" + ${count} RETURNING "last"`;
  return last - count + 1;
}
