import { sha256 } from "@/lib/domain/sha256";
import { readDossier } from "@/lib/formats/dossier";

/** What is kept of a dossier beside its text. A blank one counts as none. */
export function readGivenDossier(text: string | null | undefined) {
  if (!text?.trim()) return null;
  const { title, objective, analogueNames } = readDossier(text);
  return { text, title, objective, analogues: analogueNames, hash: sha256(text) };
}
