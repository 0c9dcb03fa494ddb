import { cookies } from "next/headers";
import { getToken } from "next-auth/jwt";
import { cache } from "react";
import { env } from "@/lib/env";
import type { Caller } from "@/lib/operations/authorize";
import { findSessionAccount } from "@/lib/operations/people/find-session-account";

/** The signed-in person's account. A cookie cannot be taken back, so the database is asked on every request. */
export const sessionAccount = cache(async () => {
  // Unlike the Cookie header, this shows a sign-in or a sign-out from earlier in the same request.
  const req = { headers: { cookie: (await cookies()).toString() } };
  // The cookie has another name over HTTPS, and one server may be reached both ways.
  for (const secureCookie of [true, false]) {
    const claims = await getToken({ req, secureCookie, secret: env.secret });
    const account = claims && (await findSessionAccount(claims));
    if (account) return account;
  }
  return null;
});

export async function sessionCaller(): Promise<Caller> {
  const account = await sessionAccount();
  return account && { userId: account.id, sessionEpoch: account.sessionEpoch };
}
