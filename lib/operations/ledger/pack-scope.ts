import type { Tx } from "@/lib/db/client";
import type { Language } from "@/lib/domain/language";

/** What a pack covers. Both ends of `during` are inside it. */
export interface PackScope {
  tx: Tx;
  projectId: string;
  heistId: string | undefined;
  during: { gte: Date; lte: Date };
  language: Language;
}
