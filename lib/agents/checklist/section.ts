import { clip, PARAGRAPH } from "./text";
import type { Words } from "./words";

/** A titled list. Nothing is left out silently. */
export function section(name: string, items: string[], { say }: Words, most = 25): string[] {
  const shown = items.slice(0, most).map((item) => `- ${clip(item.replace(/\s+/g, " "), PARAGRAPH / 2)}`);
  const more = items.length > most ? [`- ${say("section.more", { count: items.length - most })}`] : [];
  return items.length > 0 ? [[say(`section.${name}`), ...shown, ...more].join("\n")] : [];
}
