/** Markup that is safe as it stands. Anything else that goes into `html` is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | null | undefined | Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join("");
  if (content === false || content === null || content === undefined) return "";
  return String(content).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.map((part, index) => part + markupOf(contents[index])).join(""));
}

/** One paragraph each, leaving out the empty ones. */
export const lines = (...contents: Content[]) => contents.map((line) => (line ? html`<p>${line}</p>` : null));

export const strong = (content: Content) => html`<b>${content}</b>`;
export const quiet = (content: Content) => (content ? html`<small>${content}</small>` : null);

/** `columns` gives each heading its share of the width, in per cent. Null if there are no rows. */
export function table(columns: [heading: string, width: number][], rows: Content[][]): Html | null {
  if (rows.length === 0) return null;
  const heads = columns.map(([heading, width]) => html`<th scope="col" style="width:${width}%">${heading}</th>`);
  const body = rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`);
  return html`<table><thead><tr>${heads}</tr></thead><tbody>\n${body}</tbody></table>\n`;
}
