import type { Language } from "@/lib/domain/language";
import type { Notice } from "@/lib/domain/notifications/notice";

/** A notice on its way. Its id stays the same at every attempt, so that a receiver can tell a repeat. */
export interface Letter {
  id: string;
  at: Date;
  notice: Notice;
  language: Language;
  /** What its links begin with. */
  origin: string;
}
