import type { LedgerEvent } from "@/lib/db/ledger";
import type { Writing } from "@/lib/db/transact";
import type { Signature } from "@/lib/domain/signature";
import type { Team } from "./team";

/** What writes one heist's history, in one of the product's own transactions. */
export interface Scribe extends Pick<Writing, "tx" | "now">, Team {
  heistId: string;
  record(by: Signature, event: LedgerEvent): void;
}
