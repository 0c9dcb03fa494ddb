/** One item on each line, without the bullets of a pasted list. */
export function linesIn(text: string): string[] {
  const lines = text.split("\n");
  return lines.map((line) => line.replace(/^\s*([-*•]\s|・)/, "").trim()).filter(Boolean);
}
