import { Prisma } from "./generated/client";

/** Whether each word of a search stands in one of these columns, in any letter case. No character is a wildcard. */
export function holdsWords(columns: Prisma.Sql, search: string): Prisma.Sql {
  const conditions = search
    .split(/\s+/)
    .map((word) => Prisma.sql`strpos(lower(concat_ws(' ', ${columns})), lower(${word})) > 0`);
  return Prisma.join(conditions, " AND ");
}
