import { z } from "zod";
import { LANGUAGES } from "@/lib/domain/language";
import { signInPath } from "@/lib/domain/people/return-path";
import { sha256 } from "@/lib/domain/sha256";
import { sealedCookie } from "./sealed-cookie";

const Errand = z.discriminatedUnion("to", [
  z.object({ to: z.literal("sign-in"), next: z.string() }),
  z.object({ to: z.literal("link"), userId: z.string(), sessionEpoch: z.number() }),
  z.object({ to: z.literal("join"), token: z.string(), language: z.enum(LANGUAGES) }),
]);

/** Why a browser was sent to the provider. */
export type Errand = z.output<typeof Errand>;

const kept = sealedCookie("sekisho-sso", z.object({ stateHash: z.string(), errand: Errand }), 15 * 60);

/** Tied to one trip by its `state`, so that a link that was given up cannot catch the next sign-in in this browser. */
export const keepErrand = (state: string, errand: Errand) => kept.write({ stateHash: sha256(state), errand });

export async function errandOf(callback: Request | undefined): Promise<Errand> {
  const state = URL.parse(callback?.url ?? "")?.searchParams.get("state");
  const trip = await kept.read();
  return state && trip?.stateHash === sha256(state) ? trip.errand : { to: "sign-in", next: "/" };
}

/** The page that the errand began on. */
export function startOf(errand: Errand): string {
  if (errand.to === "sign-in") return signInPath(errand.next);
  return errand.to === "link" ? "/account" : `/invite/${encodeURIComponent(errand.token)}`;
}
