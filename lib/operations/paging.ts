import { z } from "zod";
import { optional } from "@/lib/domain/findings/finding-input";
import { Id } from "@/lib/domain/input";
import { sha256 } from "@/lib/domain/sha256";

const MOST_PER_PAGE = 500;

export type Asked<Key> = { limit: number | null; cursor: Key | null };

function keyIn(cursor: string): unknown {
  try {
    return JSON.parse(Buffer.from(cursor.replace(/\..*/, ""), "base64url").toString());
  } catch {
    return undefined;
  }
}

/**
 * How a list is read in pages. A cursor holds the sort key of a page's last row, so rows that are added meanwhile shift
 * nothing. Without `usual`, whoever sends no limit gets the whole list.
 */
export function paging<Key>(list: string, keySchema: z.ZodType<Key>, usual?: number) {
  /** Its end shows a slip of the hand, or a cursor of another list. It guards nothing. */
  function cursorAt(key: Key): string {
    const text = JSON.stringify(key);
    return `${Buffer.from(text).toString("base64url")}.${sha256(list + text).slice(0, 8)}`;
  }

  const Cursor = z.string().transform((cursor, context) => {
    const key = keySchema.safeParse(keyIn(cursor));
    if (key.success && cursorAt(key.data) === cursor) return key.data;
    context.addIssue({ code: "custom", params: { code: "not-a-cursor" } });
    return z.NEVER;
  });

  return {
    cursorAt,
    fields: {
      limit: optional(z.coerce.number<string | number>().int().min(1).max(MOST_PER_PAGE)).describe(
        `The most to give. Without it, ${usual ?? "all"}.`,
      ),
      cursor: optional(Cursor).describe("The `nextCursor` of the page before. Send the same filters with it."),
    },
    /** `load` is asked for one row too many, which shows whether there is a next page. */
    async read<Row>(asked: number | null, load: (take?: number) => Promise<Row[]>, keyOf: (row: Row) => Key) {
      const limit = asked ?? usual;
      const loaded = await load(limit && limit + 1);
      const rows = loaded.slice(0, limit);
      const last = rows.at(-1);
      return { rows, nextCursor: last !== undefined && loaded.length > rows.length ? cursorAt(keyOf(last)) : null };
    },
  };
}

/** For the lists that also take a page's number. A cursor overrules it. */
export function rowsBefore(asked: Asked<unknown> & { page: number }, usual: number): number {
  return asked.cursor === null ? (asked.page - 1) * (asked.limit ?? usual) : 0;
}

/** A time within a cursor. */
export const Moment = z.int().min(0).max(Date.UTC(9999, 0));

/** For a table that is listed by a time, and by id among equals. `load` adds the window to its query. */
export function pagingByTime<Field extends string>(list: string, field: Field, order: "asc" | "desc", usual?: number) {
  const { fields, read } = paging(list, z.tuple([Moment, Id]), usual);
  const beyond = order === "asc" ? "gt" : "lt";
  const beyondCursor = ([time, id]: [number, string]): object => ({
    OR: [{ [field]: { [beyond]: new Date(time) } }, { [field]: new Date(time), id: { [beyond]: id } }],
  });
  return {
    fields,
    read: <Row extends { id: string } & Record<Field, Date>>(
      { limit, cursor }: Asked<[number, string]>,
      load: (window: { after: object; orderBy: object[]; take?: number }) => Promise<Row[]>,
    ) =>
      read<Row>(
        limit,
        (take) =>
          load({ after: cursor ? beyondCursor(cursor) : {}, orderBy: [{ [field]: order }, { id: order }], take }),
        (row) => [row[field].getTime(), row.id],
      ),
  };
}
