import type { Selection } from "@/lib/db/board-queries";
import type { Tx } from "@/lib/db/client";
import { BoardFilter, PageNumber } from "@/lib/domain/findings/board-filter";
import { type BoardView, NOTES_PER_PAGE } from "@/lib/domain/findings/board-view";
import { Slug } from "@/lib/domain/input";
import type { Signature } from "@/lib/domain/signature";
import { findHeistId } from "../heists/find-heist";
import { query } from "../operation";

function holding(word: string) {
  // Prisma hands the word to LIKE as it is.
  const text = { contains: word.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
  return { OR: [{ title: text }, { text }] };
}

/** The newest first. Of a board's filters, only the heist, the feature and the search apply to notes. */
export async function pageOfNotes(tx: Tx, selection: Selection, asked: number): Promise<BoardView["notes"]> {
  const { projectId, heistId, feature, q } = selection;
  const where = {
    projectId,
    OR: heistId ? [{ heistId }, { feature: { heistId } }] : undefined,
    feature: feature ? { slug: feature } : undefined,
    AND: q?.split(/\s+/).map(holding),
  };
  const count = await tx.note.count({ where });
  const page = Math.max(1, Math.min(asked, Math.ceil(count / NOTES_PER_PAGE)));
  const notes = await tx.note.findMany({
    where,
    select: { id: true, title: true, text: true, filedBy: true, createdAt: true, feature: { select: { slug: true } } },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    skip: (page - 1) * NOTES_PER_PAGE,
    take: NOTES_PER_PAGE,
  });
  const rows = notes.map((note) => ({
    ...note,
    feature: note.feature?.slug ?? null,
    filedBy: note.filedBy as Signature,
  }));
  return { count, page, rows };
}

export const listNotes = query({
  within: "project",
  allow: "read",
  input: BoardFilter.pick({ heist: true, feature: true, q: true }).extend({ project: Slug, page: PageNumber }),
  async run(reading, { heist, feature, q, page: asked }) {
    const { tx, now, project } = reading;
    const heistId = heist && (await findHeistId(reading, heist));
    const { count, page, rows } = await pageOfNotes(tx, { projectId: project.id, now, heistId, feature, q }, asked);
    return { count, page, notes: rows };
  },
});
