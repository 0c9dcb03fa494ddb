import { MOST_PROSE_CHARACTERS } from "../input";
import { maskSecrets } from "../scans/mask-secrets";
import { shorten } from "../shorten";

/** A file's words as they are stored: masked, and cut to the limit. The whole stays in the original. */
export function fitProse(text: string, limit = MOST_PROSE_CHARACTERS): string {
  const masked = maskSecrets(text.slice(0, 4 * limit)).trim();
  return shorten(masked, limit).toWellFormed();
}

export const fitLine = (text: string, limit = 300) => fitProse(text.replace(/[^\S \u3000]+/g, " "), limit);
