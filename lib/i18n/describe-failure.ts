import type { Failure } from "@/lib/domain/ledger/verification";
import type { Translator } from "./translator";

export function describeFailure(t: Translator, { cause, sequence, row }: Failure): string {
  const what = row ? t(`ledger.rows.${row.table}`) : "";
  return t(`ledger.failures.${cause}`, { sequence: String(sequence), what, id: row?.id ?? "" });
}
