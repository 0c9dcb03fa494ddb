/** A field's text, or "" when it is missing or holds a file. */
export function formText(data: FormData, name: string): string {
  const value = data.get(name);
  return typeof value === "string" ? value : "";
}

/** Every `Form` sends this field. Its value changes only after a success, so a repeat can be told from a new entry. */
export const SENDING_FIELD = "sending";
