/** Spreads numbers evenly, and the same way in every run. */
export function pick<T>(choices: readonly T[], seed: number): T {
  const mixed = Math.imul(seed ^ (seed >>> 7), 0x9e3779b1) >>> 12;
  return choices[mixed % choices.length] as T;
}

const AREAS = ["invoice", "booking", "profile", "search", "export", "refund", "upload", "roster", "stock", "report"];
const PARTS = ["list", "form", "history", "settings", "preview", "reminder", "summary"];
const FAULTS = [
  "accepts a request from another tenant",
  "loses its filter after a reload",
  "builds a query from unchecked text",
  "shows a blank page when the list is empty",
  "writes the session's token to the log",
  "cannot be reached by keyboard",
  "rounds the total twice",
];
const SENTENCES = [
  "Signed in as a member with no role, and sent the request again with another id.",
  "The reply had status 200 and held the other account's rows.",
  "It happens on the main branch too, with an empty cache.",
  "The handler checks the session, but never who owns the record.",
  "A test for this case is missing, so the suite stays green.",
  "Only staff on the office network can reach this route today.",
  "Ran the migration on a copy of last week's data and compared the totals.",
  "検索条件を変えて再読み込みすると、同じ結果になります。",
];

export const featureName = (seed: number) => `${pick(AREAS, seed)} ${pick(PARTS, seed + 1)}`;
export const findingTitle = (seed: number) => `The ${featureName(seed)} ${pick(FAULTS, seed + 2)}`;
export const pathOf = (seed: number) => `src/${featureName(seed).replace(" ", "/")}.ts`;

/** From one to `most` sentences. */
export function prose(seed: number, most: number): string {
  return Array.from({ length: 1 + (seed % most) }, (_, index) => pick(SENTENCES, seed + index)).join(" ");
}
