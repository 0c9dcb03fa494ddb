import type { Language } from "@/lib/domain/language";

export interface EvalCase {
  name: string;
  language: Language;
  dossier: string;
  constitution: string;
  /** Two statements that cannot both be kept. Quoting one of them is not noticing, so a point has to name both sides. */
  flaw: { what: string; sides: [RegExp, RegExp] } | null;
}
