import { randomUUID } from "node:crypto";
import { headers } from "next/headers";
import { z } from "zod";
import { YEAR_IN_SECONDS } from "@/lib/domain/days";
import { env } from "@/lib/env";
import { checkPassword, guessKey } from "@/lib/operations/people/check-password";
import { clientNetwork, trustedProxies } from "./client-network";
import { sealedCookie } from "./sealed-cookie";

const MOST_ACCOUNTS = 8;

/** The accounts that this browser has signed in to. It lets nobody in: it only earns an allowance of guesses. */
const knownBrowser = sealedCookie(
  "sekisho-browser",
  z.object({ id: z.string(), accounts: z.array(z.string()) }),
  YEAR_IN_SECONDS,
);

export async function passwordSignIn(given: { email: string; password: string }) {
  const account = guessKey(given.email);
  const { id, accounts } = (await knownBrowser.read()) ?? { id: randomUUID(), accounts: [] as string[] };
  const network = clientNetwork((await headers()).get("x-forwarded-for"), trustedProxies(env.trustedProxies));
  const result = await checkPassword(given, accounts.includes(account) ? { browser: id } : { network });
  if (result.ok)
    await knownBrowser.write({ id, accounts: [...new Set([account, ...accounts])].slice(0, MOST_ACCOUNTS) });
  return result;
}
