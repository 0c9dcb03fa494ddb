import { asJson } from "@/lib/db/as-json";
import { db } from "@/lib/db/client";
import type { Repository } from "@/lib/db/generated/client";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { type Location, liesWithin, parseLocation } from "@/lib/domain/repositories/location";
import { unseal } from "@/lib/secrets";
import { fetchBranch } from "@/lib/workspace/fetch";
import type { Source } from "@/lib/workspace/transport";

/** Every fetch goes through here, so what an admin takes back stops being read at once. */
export async function allowedSource(location: Location, credential: string | null, also: string[] = []) {
  const places = [...(await db().allowedPlace.findMany()).map(({ place }) => place), ...also];
  if (location.kind !== "folder" && !places.some((place) => liesWithin(location.address, place))) {
    refuse("address-not-allowed", { field: "location" });
  }
  return { location, credential, allowedFolders: places.filter((place) => place.startsWith("/")) } satisfies Source;
}

export function storedCredential({ credential }: Repository): string | null {
  return credential && (unseal(credential) ?? refuse("credential-unreadable", { field: "credential" }));
}

/** Fetches an attached repository as it is set up, and notes on its row how that went. */
export async function fetchRepository(repository: Repository) {
  const { id, location, branch, credential } = repository;
  const fetched = await resultOf(async () =>
    fetchBranch(id, await allowedSource(parseLocation(location), storedCredential(repository)), branch),
  );
  const outcome = fetched.ok
    ? { commit: fetched.value.commit, fault: asJson(null) }
    : { fault: asJson(fetched.refusal) };
  await db().repository.updateMany({ where: { id, branch, credential }, data: { ...outcome, checkedAt: new Date() } });
  return fetched;
}
