import { snapshotPath } from "../repositories/snapshot";

const MOST_NAME_BYTES = 255;

/** Some file systems take all of these for `.git`: any case, unseen characters, an ending that they drop, a short name. */
const isGitFolder = (name: string) =>
  /^(\.git|git~\d)[. ]*(:|$)/i.test(name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, ""));

export type PathFault = "outside" | "git" | "name";

/** A path that the implementer may be given to change, as its repository and the rest, judged by its words alone. */
export function editPath(given: string): { repository: string; inner: string } | { fault: PathFault } {
  const names = given.startsWith("/") ? null : snapshotPath(given)?.split("/");
  const [repository, ...rest] = names ?? [];
  if (!repository || rest.length === 0) return { fault: "outside" };
  // `.gitmodules` tells the user's own git where to fetch from.
  if (rest.some((name) => isGitFolder(name) || /^\.gitmodules$/i.test(name))) return { fault: "git" };
  const isOdd = (name: string) =>
    /[\\\p{Cc}\p{Cs}\p{Bidi_Control}]/u.test(name) || new TextEncoder().encode(name).length > MOST_NAME_BYTES;
  return rest.some(isOdd) ? { fault: "name" } : { repository, inner: rest.join("/") };
}
