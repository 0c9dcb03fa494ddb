import type { z } from "zod";
import { countRegister, loadRegister } from "@/lib/db/register-queries";
import { NumberedPage, PageNumber } from "@/lib/domain/findings/board-filter";
import { Id, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { dayIn, startOfDay } from "@/lib/domain/tolerance/expiry";
import { ENTRIES_PER_PAGE, momentOf, RegisterFilter } from "@/lib/domain/tolerance/register";
import { findHeistId } from "../heists/find-heist";
import { query, type Reading } from "../operation";
import { type Asked, paging, rowsBefore } from "../paging";

const PAGES = paging("tolerances", Id, ENTRIES_PER_PAGE);

export const RegisterAddress = RegisterFilter.extend({ page: PageNumber });

export async function selectionOf(reading: Reading, { asOf, from, heist, by, ...filter }: RegisterFilter) {
  const { now, actor, project } = reading;
  const day = asOf ?? dayIn(project.timeZone, now);
  if (from && from > day) refuse("dates-reversed", { field: "from", from, to: day });
  return {
    ...filter,
    projectId: project.id,
    heistId: heist && (await findHeistId(reading, heist)),
    by: by === "me" ? (actor.person ?? refuse("needs-person")).id : by,
    day,
    since: from ? startOfDay(project.timeZone, from) : null,
    at: momentOf(day, project.timeZone, now),
  };
}

export async function pageOfRegister(
  reading: Reading,
  { page: asked, limit = null, cursor = null, ...filter }: z.output<typeof RegisterAddress> & Partial<Asked<string>>,
) {
  const selection = await selectionOf(reading, filter);
  const counts = await countRegister(reading.tx, selection, reading.now);
  const count = counts[filter.status ?? "all"];
  // The last page may have emptied since its address was made.
  const page = Math.min(asked, Math.ceil(count / (limit ?? ENTRIES_PER_PAGE)) || 1);
  const skip = rowsBefore({ page, limit, cursor }, ENTRIES_PER_PAGE);
  const { rows: tolerances, nextCursor } = await PAGES.read(
    limit,
    (take) => loadRegister(reading.tx, selection, { skip, take, afterId: cursor }),
    ({ id }) => id,
  );
  return { asOf: selection.day, counts, count, page, tolerances, nextCursor };
}

export const readRegister = query({
  within: "project",
  allow: "read",
  input: RegisterFilter.extend({ project: Slug, ...PAGES.fields, page: NumberedPage }),
  run: pageOfRegister,
});
