import type { Pack } from "@/lib/domain/ledger/pack";
import { type Snapshot, shortCommit } from "@/lib/domain/repositories/snapshot";
import type { Catalogue } from "@/lib/i18n/catalogues";
import { ledgerWords } from "@/lib/i18n/word-entry";
import { type Content, table } from "./html";

type Columns = Partial<Record<keyof Catalogue["pack"]["columns"], number>>;

/** The phrases that a report's sections share. */
export function reportWords({ language, project: { timeZone } }: Pack) {
  const words = ledgerWords(language);
  const times = new Intl.DateTimeFormat(language, {
    dateStyle: "medium",
    timeStyle: "short",
    hourCycle: "h23",
    timeZone,
  });
  return {
    ...words,
    time: (at: Date) => times.format(at).replaceAll(" ", "\u00a0"),
    commits: (snapshot: Snapshot | null) =>
      snapshot?.map(({ name, commit }) => `${name}@${shortCommit(commit)}`).join(" "),
    table: (columns: Columns, rows: Content[][]) =>
      table(
        Object.entries(columns).map(([name, width]) => [words.code("pack.columns", name), width]),
        rows,
      ),
  };
}

export type ReportWords = ReturnType<typeof reportWords>;
