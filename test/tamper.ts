import { db } from "@/lib/db/client";

/** Runs statements on the test's own database as its superuser, with every trigger off. */
export function tamper(...statements: string[]) {
  return db().$transaction(async (tx) => {
    await tx.$executeRawUnsafe("SET LOCAL session_replication_role = replica");
    for (const statement of statements) {
      if ((await tx.$executeRawUnsafe(statement)) === 0) throw new Error(`This changed nothing: ${statement}`);
    }
  });
}
