import type { z } from "zod";

export type SearchParams = Record<string, string | string[] | undefined>;

/** A mistyped part of an address is left out, so that the rest of it still works. */
export function readParams<Name extends string>(
  names: readonly Name[],
  { shape }: { shape: Record<Name, z.ZodType> },
  searchParams: SearchParams,
) {
  const given = names.map((name) => [name, [searchParams[name]].flat()[0]] as const);
  const valid = given.filter(([name, value]) => value && shape[name].safeParse(value).success);
  return Object.fromEntries(valid) as Partial<Record<Name, string>>;
}
