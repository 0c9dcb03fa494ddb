// Everything that a client command prints passes through here, so that no user's text reaches a terminal or a CI log raw.
import { styleText } from "node:util";
import stringWidth from "string-width";
import { launchEnv } from "../launch-env";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
export type Text = string | { text: string; style: Style };

export const styled = (style: Style, text: string): Text => ({ text, style });

const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** CI runners obey `##[name]` anywhere in a line. */
const RUNNER_COMMAND = /##(?=\w*\[)/g;

/** One line, with no control codes. */
export function plain(text: string): string {
  return text
    .replace(/[\t\n\r]+/g, " ")
    .replace(UNSAFE, "\ufffd")
    .replace(RUNNER_COMMAND, "## ");
}

const textOf = (part: Text) => plain(typeof part === "string" ? part : part.text);

function write(stream: NodeJS.WriteStream, parts: Text[]): void {
  const { NO_COLOR, FORCE_COLOR, TERM } = launchEnv.all;
  const coloured = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && TERM !== "dumb");
  const line = parts
    .map((part) =>
      coloured && typeof part !== "string"
        ? styleText(part.style, textOf(part), { validateStream: false })
        : textOf(part),
    )
    .join("");
  // GitHub Actions obeys a line that starts with two colons, however far it is indented.
  stream.write(
    `${line
      .replace(/^([\s\u0085]*):(?=:)/, "$1: ")
      .replace(RUNNER_COMMAND, "## ")
      .trimEnd()}\n`,
  );
}

/** A line of the result, on standard output. */
export const print = (...parts: Text[]) => write(process.stdout, parts);

/** A line of progress or of an error, on standard error. */
export const tell = (...parts: Text[]) => write(process.stderr, parts);

/** One line of JSON that parses to the exact text, with what `plain` would remove written as escapes. */
export function printJson(value: unknown): void {
  const escaped = (found: string) =>
    found.replace(/./gs, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`);
  process.stdout.write(`${JSON.stringify(value).replace(UNSAFE, escaped).replace(RUNNER_COMMAND, escaped)}\n`);
}

/** Cut to this many terminal columns, of which a Japanese character takes two. */
export function clip(text: string, columns: number): string {
  const whole = plain(text);
  if (stringWidth(whole) <= columns) return whole;
  let kept = "";
  for (const { segment } of new Intl.Segmenter().segment(whole)) {
    if (stringWidth(kept + segment) >= columns) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** Rows in aligned columns. A cell may be made of several parts. */
export function printTable(rows: (Text | Text[])[][]): void {
  const cells = rows.map((row) => row.map((cell) => [cell].flat()));
  const widthOf = (cell: Text[]) => stringWidth(cell.map(textOf).join(""));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  for (const row of cells) {
    print(...row.flatMap((cell, column) => [...cell, " ".repeat((widths[column] ?? 0) - widthOf(cell) + 2)]));
  }
}

/** Says what is going on once the work has taken a second, and again every ten. */
export async function withProgress<T>(doing: string, work: Promise<T>): Promise<T> {
  let seconds = 0;
  const timer = setInterval(() => {
    seconds += 1;
    if (seconds === 1) tell(styled("dim", `${doing}…`));
    else if (seconds % 10 === 0) tell(styled("dim", `${doing}… ${seconds} s`));
  }, 1000);
  try {
    return await work;
  } finally {
    clearInterval(timer);
  }
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
