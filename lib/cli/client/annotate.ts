import { plain } from "./output";

type Place = { title: string; file?: string | null; line?: number | null };

const escaped = (text: string, marks: RegExp) => plain(text).replace(marks, encodeURIComponent);

/** An error annotation for GitHub Actions, as one line that no text can end or add a property to. */
export function annotation(message: string, { title, file, line }: Place): string {
  const properties = Object.entries({ title, file, line: file && line })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${escaped(String(value), /[%:,]/g)}`);
  return `::error ${properties.join(",")}::${escaped(message, /%/g)}\n`;
}
