import { z } from "zod";
import type { Writing } from "@/lib/db/transact";
import type { Person } from "@/lib/domain/access";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { LocationText } from "@/lib/domain/repositories/attachment";
import { type Location, parseLocation } from "@/lib/domain/repositories/location";
import { realFolder } from "@/lib/workspace/local-repository";
import { accountOperation, accountQuery } from "../operation";

/** A folder is allowed by its real path, so that changing a link later allows nothing new. */
export const placeOf = async (location: Location) =>
  location.kind === "folder" ? realFolder(location.text) : location.address;

export async function insertPlace({ tx, now }: Writing, admin: Person, place: string) {
  const data = { place, allowedByName: admin.name, createdAt: now };
  await tx.allowedPlace.createMany({ data, skipDuplicates: true });
  return tx.allowedPlace.findUniqueOrThrow({ where: { place } });
}

/** Anyone may make a project and attach what is allowed, so anyone may see what that is. */
export const listAllowedPlaces = accountQuery({
  allow: "person",
  input: z.object({}),
  run: async ({ tx }) => ({ places: await tx.allowedPlace.findMany({ orderBy: { place: "asc" } }) }),
});

export const allowPlace = accountOperation({
  allow: "admin",
  input: z.object({ location: LocationText }),
  prepare: ({ location }) => placeOf(parseLocation(location)),
  run: (context, _, place) => insertPlace(context, context.person, place),
});

/** Repositories from there stay attached, but every fetch of them is refused. */
export const disallowPlace = accountOperation({
  allow: "admin",
  input: z.object({ id: Id }),
  async run({ tx }, { id }) {
    const { count } = await tx.allowedPlace.deleteMany({ where: { id } });
    return count > 0 ? { id } : refuse("not-found");
  },
});
