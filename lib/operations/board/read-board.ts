import { countByGate } from "@/lib/db/board-queries";
import { BoardFilter } from "@/lib/domain/findings/board-filter";
import { Slug } from "@/lib/domain/input";
import { query } from "../operation";
import { selectionOf } from "./selection";

/** The counts alone, by return gate. */
export const readBoard = query({
  within: "project",
  allow: "read",
  input: BoardFilter.extend({ project: Slug }),
  run: async (reading, filter) => ({ groups: await countByGate(reading.tx, await selectionOf(reading, filter)) }),
});
