import { headers } from "next/headers";
import NextAuth, { CredentialsSignin } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { env } from "@/lib/env";
import { log } from "@/lib/log";
import { checkPassword } from "@/lib/operations/people/check-password";
import { findSessionAccount } from "@/lib/operations/people/find-session-account";
import { originInUse } from "./origin";

declare module "next-auth" {
  interface User {
    sessionEpoch?: number;
  }
}

const credentials = Credentials({
  credentials: { email: { type: "email" }, password: { type: "password" } },
  async authorize({ email, password }) {
    if (typeof email !== "string" || typeof password !== "string") return null;
    const result = await checkPassword({ email, password });
    if (result.ok) return result.value;
    // A script finds `code` in the address that it is sent to; the sign-in form gets the whole refusal.
    throw Object.assign(new CredentialsSignin(), { code: result.refusal.code, refusal: result.refusal });
  },
});

// Made for each request, so that a build needs no secret.
export const { handlers, signIn, signOut } = NextAuth(async () => ({
  secret: env.secret,
  basePath: "/api/auth",
  trustHost: true,
  useSecureCookies: originInUse(await headers()).startsWith("https:"),
  providers: [credentials],
  pages: { signIn: "/sign-in", error: "/sign-in" },
  callbacks: {
    async jwt({ token, user, trigger }) {
      if (trigger === "signIn") return { ...token, sessionEpoch: user.sessionEpoch };
      return (await findSessionAccount(token)) && token;
    },
  },
  logger: {
    error: (err) => log["refusal" in err ? "info" : "warn"]({ err }, "a sign-in failed"),
    warn: (code) => log.warn({ code }, "next-auth warns"),
  },
}));
