import type { Selection } from "@/lib/db/board-queries";
import type { Tx } from "@/lib/db/client";
import { BoardFilter, NumberedPage } from "@/lib/domain/findings/board-filter";
import { NOTES_PER_PAGE } from "@/lib/domain/findings/board-view";
import { Slug } from "@/lib/domain/input";
import type { Signature } from "@/lib/domain/signature";
import { findHeistId } from "../heists/find-heist";
import { query } from "../operation";
import { type Asked, pagingByTime, rowsBefore } from "../paging";

const PAGES = pagingByTime("notes", "createdAt", "desc", NOTES_PER_PAGE);

function holding(word: string) {
  // Prisma hands the word to LIKE as it is.
  const text = { contains: word.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
  return { OR: [{ title: text }, { text }] };
}

/** The newest first. Of a board's filters, only the heist, the feature and the search apply to notes. */
export async function pageOfNotes(
  tx: Tx,
  selection: Selection,
  number: number,
  asked: Asked<[number, string]> = { limit: null, cursor: null },
) {
  const { projectId, heistId, feature, q } = selection;
  const where = {
    projectId,
    OR: heistId ? [{ heistId }, { feature: { heistId } }] : undefined,
    feature: feature ? { slug: feature } : undefined,
    AND: q?.split(/\s+/).map(holding),
  };
  const count = await tx.note.count({ where });
  const page = Math.max(1, Math.min(number, Math.ceil(count / (asked.limit ?? NOTES_PER_PAGE))));
  const { rows: notes, nextCursor } = await PAGES.read(asked, ({ after, ...window }) =>
    tx.note.findMany({
      where: { AND: [where, after] },
      select: {
        id: true,
        title: true,
        text: true,
        filedBy: true,
        createdAt: true,
        feature: { select: { slug: true } },
      },
      skip: rowsBefore({ ...asked, page }, NOTES_PER_PAGE),
      ...window,
    }),
  );
  const rows = notes.map((note) => ({
    ...note,
    feature: note.feature?.slug ?? null,
    filedBy: note.filedBy as Signature,
  }));
  return { count, page, rows, nextCursor };
}

export const listNotes = query({
  within: "project",
  allow: "read",
  input: BoardFilter.pick({ heist: true, feature: true, q: true }).extend({
    project: Slug,
    ...PAGES.fields,
    page: NumberedPage,
  }),
  async run(reading, { heist, feature, q, page, ...asked }) {
    const { tx, now, project } = reading;
    const heistId = heist && (await findHeistId(reading, heist));
    const selection = { projectId: project.id, now, heistId, feature, q };
    const { rows, ...place } = await pageOfNotes(tx, selection, page, asked);
    return { ...place, notes: rows };
  },
});
