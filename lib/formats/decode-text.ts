export type TextFault = "binary" | "encoding" | "empty";

const SNIFFED_BYTES = 4096;
// Western single-byte text often decodes as Shift_JIS too, but into lone kanji with no kana.
const READS_AS_JAPANESE = /[ぁ-んァ-ヶ]|\p{Script=Han}{2}/u;
// In Shift_JIS these begin with the byte 0x81, which is no character in Latin-1 or Windows-1252. In DOS and old Mac text
// it is a letter, and with a small letter after it reads as a quote or a bracket, so those count only as English uses them.
const JAPANESE_MARKS =
  /[→←↑↓⇒⇔※★☆○●◎◆◇■□▲△▼▽―×±≠≦≧、。，．・：；？！～〜＝＋＜＞％＆＃＊＠／\u3000]|“[^“”]{1,500}”|‘[^‘’]{1,500}’|（[^（）]{1,500}）|「[^「」]{1,500}」|【[^【】]{1,500}】|［[^［］]{1,500}］|(?:n’t|[a-z]’(?:s|re|ve|ll))\b|…(?![a-z])/i;
/** What accented letters, and damaged UTF-8, turn into. */
const STRAY = /[\p{Script=Han}\uff61-\uff9f\p{Co}]/u;

const isShiftJis = (text: string) => READS_AS_JAPANESE.test(text) || (JAPANESE_MARKS.test(text) && !STRAY.test(text));

function decodeAs(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** By its byte order mark, or else by the zero bytes that ASCII characters leave on one side. */
function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (side: number) => head.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < Math.max(2, head.length / 100, Math.min(even, odd) * 3)) return null;
  return odd > even ? "utf-16le" : "utf-16be";
}

function isBinary(text: string): boolean {
  const head = text.slice(0, SNIFFED_BYTES);
  const controls = head.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return text.includes("\0") || text.startsWith("%PDF-") || controls > Math.max(1, head.length / 20);
}

function decode(bytes: Uint8Array): string | null {
  const text = decodeAs(utf16Order(bytes) ?? "utf-8", bytes);
  if (text !== null) return text;
  const japanese = decodeAs("shift_jis", bytes);
  return japanese !== null && isShiftJis(japanese) ? japanese : null;
}

/** Reads UTF-8, UTF-16 or Shift_JIS. The text has no byte order mark, and its lines end in a line feed. */
export function decodeText(bytes: Uint8Array): { text: string } | { fault: TextFault } {
  const text = decode(bytes);
  if (text === null) {
    const raw = String.fromCharCode(...bytes.subarray(0, SNIFFED_BYTES).filter((byte) => byte < 0x80));
    return { fault: isBinary(raw) ? "binary" : "encoding" };
  }
  if (isBinary(text)) return { fault: "binary" };
  return text.trim() === "" ? { fault: "empty" } : { text: text.replace(/\r\n?/g, "\n") };
}
