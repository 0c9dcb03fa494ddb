import { Email, Name } from "./account";

export interface SsoSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** What the buttons call the provider. */
  name: string;
}

const REQUIRED = {
  issuer: "SEKISHO_OIDC_ISSUER",
  clientId: "SEKISHO_OIDC_CLIENT_ID",
  clientSecret: "SEKISHO_OIDC_CLIENT_SECRET",
} as const;

/** Only TLS vouches for what a provider says, unless it runs on this machine. */
export const isSafeEndpoint = ({ protocol, hostname }: URL) =>
  protocol === "https:" || (protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname));

/** Null without single sign-on. Throws, naming the variable, if it is set up by halves. */
export function ssoSettings(given: Record<keyof SsoSettings, string | null>): SsoSettings | null {
  const { issuer, clientId, clientSecret, name } = given;
  if (!issuer && !clientId && !clientSecret) return null;
  if (!issuer || !clientId || !clientSecret) {
    const missing = Object.entries(REQUIRED).filter(([key]) => !given[key as keyof typeof REQUIRED]);
    throw new Error(`Single sign-on also needs ${missing.map(([, variable]) => variable).join(" and ")}.`);
  }
  const url = URL.parse(issuer);
  if (
    !url ||
    !isSafeEndpoint(url) ||
    url.search ||
    url.hash ||
    url.username ||
    url.pathname.includes("/.well-known/")
  ) {
    throw new Error(`${REQUIRED.issuer} must be the provider's https address, without /.well-known/ or a query.`);
  }
  return { issuer: url.href, clientId, clientSecret, name: name ?? url.host };
}

/** Someone whom the provider has signed in. Only the issuer and the subject say who they are. */
export interface Identity {
  issuer: string;
  subject: string;
  name: string | null;
  verifiedEmail: string | null;
  /** For showing which of their identities this is. */
  label: string;
}

export function identityFrom(issuer: string, claims: Record<string, unknown>): Identity | null {
  const { sub: subject } = claims;
  if (typeof subject !== "string" || !/^[^\0]{1,255}$/.test(subject) || !subject.isWellFormed()) return null;
  const email = Email.safeParse(claims.email).data ?? null;
  const name = Name.safeParse(claims.name).data ?? Name.safeParse(claims.preferred_username).data ?? null;
  // Some providers send the word rather than the value.
  const verified = claims.email_verified === true || claims.email_verified === "true";
  return { issuer, subject, name, verifiedEmail: verified ? email : null, label: email ?? name ?? subject };
}

/** What a return from the provider can end in. Only these are taken from an address and put into words. */
const SSO_REFUSALS = [
  "sso-not-linked",
  "sso-taken",
  "sso-already-linked",
  "sso-unverified",
  "sso-has-account",
  "sso-declined",
  "sso-failed",
  "account-disabled",
  "invitation-for-another",
  "unauthenticated",
] as const;

export const ssoRefusalIn = (text: unknown) => SSO_REFUSALS.find((code) => code === text);
