import type { Writing } from "@/lib/db/transact";
import { RESET_KINDS } from "@/lib/domain/people/reset-mark";
import type { Signature } from "@/lib/domain/signature";

/** For a new member. The lock makes a reset that is under way either show here, or find the membership. */
export async function tellEarlierReset({ tx, append }: Writing, projectId: string, userId: string, by: Signature) {
  const [reset] = await tx.$queryRaw<{ name: string; resetAt: Date | null; resetByName: string }[]>`
    SELECT "name", "resetAt", "resetByName" FROM "User" WHERE "id" = ${userId} FOR SHARE`;
  if (!reset?.resetAt) return;
  const data = { name: reset.name, resetAt: reset.resetAt.toISOString(), resetBy: reset.resetByName };
  append({ projectId, by, kind: RESET_KINDS.earlier, subjectId: userId, data });
}
