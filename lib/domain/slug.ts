/** A slug made from a name. A name with no Latin letters or digits, as in Japanese, gets the fallback. */
export function slugFrom(name: string, fallback: string): string {
  const words =
    name
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.slice(0, 6).join("-").slice(0, 48).replace(/-$/, "") || fallback;
}

/** The slug itself, or else the first of `slug-2`, `slug-3`… that is free. */
export function freeSlug(slug: string, taken: readonly string[]): string {
  const used = new Set(taken);
  let free = slug;
  for (let count = 2; used.has(free); count++) free = `${slug}-${count}`;
  return free;
}
