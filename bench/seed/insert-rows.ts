import type { Tx } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";

type Tables = Prisma.TypeMap["model"];
export type Row<T extends keyof Tables> = Extract<Tables[T]["operations"]["createMany"]["args"]["data"], unknown[]>[0];

/** One statement, with every constraint and trigger on. Each row must have the first one's columns. */
export async function insertRows<T extends keyof Tables>(tx: Tx, table: T, rows: Row<T>[]): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]).map((name) => `"${name}"`);
  await tx.$executeRawUnsafe(
    `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${table}", $1::json)`,
    JSON.stringify(rows),
  );
}
