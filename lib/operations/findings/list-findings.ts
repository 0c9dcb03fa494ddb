import { countByGate, loadRows, pageOfIds } from "@/lib/db/board-queries";
import { BoardFilter, PageNumber } from "@/lib/domain/findings/board-filter";
import { ROWS_PER_PAGE, sizeOf } from "@/lib/domain/findings/board-view";
import { Slug } from "@/lib/domain/input";
import { selectionOf } from "../board/selection";
import { query } from "../operation";

export const listFindings = query({
  within: "project",
  allow: "read",
  input: BoardFilter.extend({ project: Slug, page: PageNumber }),
  async run(reading, { page, ...filter }) {
    const { tx, now } = reading;
    const selection = await selectionOf(reading, filter);
    const count = (await countByGate(tx, selection)).reduce((sum, group) => sum + sizeOf(group), 0);
    return { count, page, findings: await loadRows(tx, await pageOfIds(tx, selection, page, ROWS_PER_PAGE), now) };
  },
});
