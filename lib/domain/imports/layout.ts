export const MOST_IMPORTED = { megabytes: 5, files: 2000, heists: 100, features: 1000, findings: 5000 } as const;

export const FOLDERS = [".hora", "docs/gangsta"] as const;

/** A file as it travels: its bytes in base64, or only its path if it is no record. */
export type SentFile = { path: string; content?: string | null };

/** The path with plain slashes, if it lies in one of the two folders. */
export function recordPath(path: string): string | null {
  const parts = path.split(/[\\/]/).filter((part) => part !== "" && part !== ".");
  const tidy = parts.join("/");
  return !parts.includes("..") && FOLDERS.some((folder) => tidy.startsWith(`${folder}/`)) ? tidy : null;
}

/** What a chosen folder's own path is within a repository, if it is not the repository itself. */
export const placeOfFolder = (name: string) => ["docs", ...FOLDERS].find((place) => `/${place}`.endsWith(`/${name}`));

/** Whether a file in those folders is worth reading. The others are only listed. */
export const mayBeRecord = (path: string) =>
  /^(?:\.hora\/(?:tasks|acceptance|questions)|docs\/gangsta)\/.*\.(?:md|markdown|txt|ya?ml)$/i.test(path);

/** An imported heist goes back into the folder that it came from. */
export const folderOf = (slug: string, originals: { heist: string; path: string; folder: string }[], top: string) =>
  originals.find(({ heist, path }) => heist === slug && path.startsWith(top))?.folder ?? slug;

const natural = new Intl.Collator("en", { numeric: true }).compare;

/** 1.9 comes before 1.10, and 2.0.0-rc1 before 2.0.0. */
export function compareVersions(one: string, other: string): number {
  const [a = "", b = ""] = [one, other].map((version) => version.replace(/^v(?=\d)/i, ""));
  const isTrial = (longer: string, shorter: string) =>
    longer.startsWith(shorter) && /^-[a-z]/i.test(longer.slice(shorter.length));
  if (/^\d/.test(a) && isTrial(a, b)) return -1;
  return /^\d/.test(b) && isTrial(b, a) ? 1 : natural(a, b);
}
