// Both count code points, so that no character is cut in half.

export const firstCharacters = (text: string, most: number) => [...text].slice(0, most).join("");

/** At most so many characters, the ellipsis among them. */
export function shorten(text: string, most: number): string {
  return text.length > most && [...text].length > most ? `${firstCharacters(text, most - 1)}…` : text;
}
