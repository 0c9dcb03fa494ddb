import { z } from "zod";
import type { Prisma } from "@/lib/db/generated/client";
import { findingKey, numberInKey } from "@/lib/domain/findings/finding";
import { optional } from "@/lib/domain/findings/finding-input";
import { Id, Slug } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { GROUP_NAMES, HISTORY_PAGE, type History, KIND_GROUPS } from "@/lib/domain/ledger/history";
import { refuse } from "@/lib/domain/refusal";
import { ledgerWords } from "@/lib/i18n/word-entry";
import { findHeistId } from "../heists/find-heist";
import { query, type Reading } from "../operation";
import { paging } from "../paging";
import { scanHistory } from "../scans/scan-history";
import { wordEntries } from "./word-entries";

const PAGES = paging("ledger", z.int32(), HISTORY_PAGE);

const Sequence = optional(
  z.coerce
    .number<string | number>()
    .int()
    .min(0)
    .max(2 ** 31 - 1),
);

/** By its key or its id. */
async function findFinding({ tx, project }: Reading, name: string) {
  const number = numberInKey(name);
  const where = { projectId: project.id, ...(number === null ? { id: name } : { number }) };
  const found =
    (await tx.finding.findFirst({ where, select: { id: true, number: true, title: true } })) ?? refuse("not-found");
  return { id: found.id, key: findingKey(found.number), title: found.title };
}

function peopleOf({ tx, project }: Reading) {
  return tx.$queryRaw<History["people"]>`
    SELECT "id", "name" FROM "User" WHERE "id" IN (
      SELECT DISTINCT "by" ->> 'personId' FROM "LedgerEntry" WHERE "projectId" = ${project.id})
    ORDER BY "name", "id"`;
}

/** A page of the ledger in sentences, for the project, a heist or a finding. A person's tokens count as theirs. */
export const readHistory = query({
  within: "project",
  allow: "read",
  input: z.object({
    project: Slug,
    heist: optional(Slug),
    finding: optional(Id),
    person: optional(Id),
    kind: optional(z.enum(GROUP_NAMES)),
    ...PAGES.fields,
    before: Sequence.describe("Only entries with a lower sequence number."),
    after: Sequence.describe("The entries that come right after this sequence number. A cursor overrules it."),
    language: optional(z.enum(LANGUAGES)),
  }),
  async run(
    reading,
    { heist, person, kind, limit, cursor, ...input },
  ): Promise<History & { nextCursor: string | null }> {
    const { before, after } = cursor === null ? input : { before: cursor, after: null };
    const { tx, project } = reading;
    const language = input.language ?? project.language;
    const finding = input.finding ? await findFinding(reading, input.finding) : null;
    // An import is one entry, whatever it did to each finding.
    const scanned = finding ? await scanHistory(tx, finding.id) : [];
    const isOfKind = (one: { kind: string }) =>
      !kind || KIND_GROUPS[kind].some((area) => one.kind.startsWith(`${area}.`));
    const ofKind = kind ? { OR: KIND_GROUPS[kind].map((area) => ({ kind: { startsWith: `${area}.` } })) } : {};
    const byScans = { sequence: { in: scanned.filter(isOfKind).map(({ sequence }) => sequence) } };
    const where: Prisma.LedgerEntryWhereInput = {
      projectId: project.id,
      heistId: heist ? await findHeistId(reading, heist) : undefined,
      by: person ? { path: ["personId"], equals: person } : undefined,
      ...(finding ? { OR: [{ subjectId: finding.id, ...ofKind }, byScans] } : ofKind),
    };
    const rows = await tx.ledgerEntry.findMany({
      where: { ...where, sequence: { lt: before ?? undefined, gt: after ?? undefined } },
      orderBy: { sequence: after === null ? "desc" : "asc" },
      take: limit ?? HISTORY_PAGE,
    });
    rows.sort((one, other) => other.sequence - one.sequence);

    async function beyond(side: "gt" | "lt", edge?: { sequence: number }) {
      const next =
        edge && (await tx.ledgerEntry.findFirst({ where: { ...where, sequence: { [side]: edge.sequence } } }));
      return next ? edge.sequence : null;
    }
    const { fill } = ledgerWords(language);
    const entries = await wordEntries(tx, rows, language);
    for (const { sequence, kind, by } of scanned) {
      const effect = fill(`ledger.byScan.${kind}`, { kind, by, data: {} }, finding?.key);
      entries.find((entry) => entry.sequence === sequence)?.details.push(effect);
    }
    const [newer, older] = [await beyond("gt", rows[0]), await beyond("lt", rows.at(-1))];
    const nextCursor = older === null ? null : PAGES.cursorAt(older);
    return { entries, nextCursor, newer, older, people: await peopleOf(reading), finding };
  },
});
