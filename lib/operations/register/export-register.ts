import { loadRegister } from "@/lib/db/register-queries";
import { Slug } from "@/lib/domain/input";
import { maskedEntry, type RegisterExport, RegisterFilter } from "@/lib/domain/tolerance/register";
import { query } from "../operation";
import { selectionOf } from "./read-register";

/** Every tolerance that the filter selects, with secret values masked. */
export const exportRegister = query({
  within: "project",
  allow: "read",
  input: RegisterFilter.extend({ project: Slug }),
  async run(reading, { project: slug, asOf, ...filter }): Promise<RegisterExport> {
    const { tx, now, project } = reading;
    const selection = await selectionOf(reading, { ...filter, asOf });
    return {
      project: { slug, name: project.name, timeZone: project.timeZone },
      asOf: selection.day,
      at: selection.at,
      exportedAt: now,
      filter: Object.fromEntries(Object.entries({ ...filter, by: selection.by }).filter(([, value]) => value)),
      tolerances: (await loadRegister(tx, selection)).map(maskedEntry),
    };
  },
});
