import { shorten } from "../shorten";

const BREAK = "\u200b";

/** One line of at most `limit` characters, with nothing in it that controls a terminal or the direction of writing. */
export function oneLine(text: string, limit: number): string {
  const flat = text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029 ]+/gu, " ").trim();
  return shorten(flat, limit);
}

/** A mail program would decode what looks like an encoded word, even in a subject that was sent as it is. */
export const inertInHeader = (text: string) => text.replaceAll("=?", `=${BREAK}?`);

/** Slack's three escapes, and an unseen break in whatever it or a compatible chat would make a mention or a link of. */
export function inertInChat(text: string): string {
  return text
    .replace(/[@#\]]|:(?=\S)|\.(?=[\p{L}\p{N}])/gu, `$&${BREAK}`)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

const TO_FULL_WIDTH = 0xfee0;

/** For where a chat reads markup. Chats share no escape for emphasis and code, so their marks become full-width. */
export function inertInMarkup(text: string): string {
  return inertInChat(text).replace(/[*_~`|\\]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + TO_FULL_WIDTH));
}
