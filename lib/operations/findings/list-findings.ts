import { z } from "zod";
import { countByGate, placesAfter } from "@/lib/db/board-queries";
import { loadRows } from "@/lib/db/finding-rows";
import { BoardFilter, NumberedPage } from "@/lib/domain/findings/board-filter";
import { ROWS_PER_PAGE, sizeOf } from "@/lib/domain/findings/board-view";
import { GateNumber, optional } from "@/lib/domain/findings/finding-input";
import { Id, Slug } from "@/lib/domain/input";
import { SEVERITIES } from "@/lib/domain/severity";
import { selectionOf } from "../board/selection";
import { query } from "../operation";
import { paging, rowsBefore } from "../paging";

const PAGES = paging("findings", z.tuple([GateNumber, Id, z.enum(SEVERITIES), z.int32()]), ROWS_PER_PAGE);

const Order = optional(z.enum(["number", "board"])).describe(
  "`number`, the default, never changes. `board` is by gate, feature and severity, so a finding can move between pages.",
);

/** `count` is of all that the filter selects. */
export const listFindings = query({
  within: "project",
  allow: "read",
  input: BoardFilter.extend({ project: Slug, order: Order, ...PAGES.fields, page: NumberedPage }),
  async run(reading, input) {
    const { tx, now } = reading;
    const selection = await selectionOf(reading, input);
    const count = (await countByGate(tx, selection)).reduce((sum, group) => sum + sizeOf(group), 0);
    const window = { byNumber: input.order !== "board", after: input.cursor, skip: rowsBefore(input, ROWS_PER_PAGE) };
    const { rows, nextCursor } = await PAGES.read(
      input.limit,
      (take) => placesAfter(tx, selection, { ...window, take }),
      ({ gate, feature, severity, number }) => [gate, feature, severity, number],
    );
    const ids = rows.map(({ id }) => id);
    return { count, page: input.page, findings: await loadRows(tx, ids, now), nextCursor };
  },
});
