import { headers } from "next/headers";
import NextAuth, { CredentialsSignin } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { isOutage } from "@/lib/db/outage";
import { OUTAGE } from "@/lib/domain/outage";
import { identityFrom } from "@/lib/domain/people/sso";
import { env } from "@/lib/env";
import { log } from "@/lib/log";
import { findSessionAccount } from "@/lib/operations/people/find-session-account";
import { finishSso } from "./finish-sso";
import { originInUse } from "./origin";
import { passwordSignIn } from "./password-sign-in";
import { noteOutcome } from "./sign-in-outcome";
import { errandOf } from "./sso-errand";
import { currentSso, SSO, ssoProvider } from "./sso-provider";

declare module "next-auth" {
  interface User {
    sessionEpoch?: number;
  }
}

const credentials = Credentials({
  credentials: { email: { type: "email" }, password: { type: "password" } },
  async authorize({ email, password }) {
    if (typeof email !== "string" || typeof password !== "string") return null;
    const result = await passwordSignIn({ email, password });
    if (result.ok) return result.value;
    noteOutcome({ refusal: result.refusal });
    // A script finds `code` in the address that it is sent to; the sign-in form gets the whole refusal.
    throw Object.assign(new CredentialsSignin(), { code: result.refusal.code, refusal: result.refusal });
  },
});

// Made for each request, so that a build needs no secret.
export const { handlers, signIn, signOut } = NextAuth(async (request) => {
  const origin = originInUse(await headers());
  const sso = currentSso();
  return {
    secret: env.secret,
    basePath: "/api/auth",
    trustHost: true,
    useSecureCookies: origin.startsWith("https:"),
    providers: sso ? [credentials, ssoProvider(sso, origin)] : [credentials],
    pages: { signIn: "/sign-in", error: "/sign-in" },
    callbacks: {
      async signIn({ user, account, profile }) {
        if (account?.provider !== SSO) return true;
        const result = await finishSso(await errandOf(request), sso && identityFrom(sso.issuer, { ...profile }));
        noteOutcome(result.ok ? { next: result.value.next } : { refusal: result.refusal });
        // The session is made from this object, and must name our account, whatever the provider calls them.
        if (result.ok) Object.assign(user, result.value.account, { image: null });
        return result.ok || "/sign-in";
      },
      async jwt({ token, user, trigger }) {
        if (trigger === "signIn") return { ...token, sessionEpoch: user.sessionEpoch };
        return (await findSessionAccount(token)) && token;
      },
    },
    logger: {
      error(err) {
        // next-auth would answer as if to a wrong password, or clear the session's cookie.
        if (isOutage(err)) noteOutcome({ refusal: OUTAGE });
        log["refusal" in err ? "info" : "warn"]({ err }, "a sign-in failed");
      },
      warn: (code) => log.warn({ code }, "next-auth warns"),
    },
  };
});
