import type { OIDCConfig } from "next-auth/providers";
import { isSafeEndpoint, type SsoSettings, ssoSettings } from "@/lib/domain/people/sso";
import { refuse } from "@/lib/domain/refusal";
import { env } from "@/lib/env";
import { log } from "@/lib/log";

export const SSO = "oidc";
export const SSO_CALLBACK = `/api/auth/callback/${SSO}`;
const DISCOVERY_WAIT_MS = 10_000;

export const currentSso = () => ssoSettings(env.oidc);

export function ssoProvider(settings: SsoSettings, origin: string): OIDCConfig<Record<string, unknown>> {
  return {
    ...settings,
    id: SSO,
    type: "oidc",
    checks: ["pkce", "state", "nonce"],
    // The ID token is still checked. Many providers give the name and the address only from their userinfo endpoint.
    idToken: false,
    // Left to itself, a server action would guess this from headers that a proxy may not send.
    authorization: { params: { scope: "openid profile email", redirect_uri: origin + SSO_CALLBACK } },
  };
}

/** Reads the provider's discovery document before anyone is sent there, since next-auth names no cause. */
export async function checkProvider({ issuer }: SsoSettings): Promise<void> {
  const address = `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;
  const found: Record<string, unknown> | null = await fetch(address, {
    redirect: "error",
    signal: AbortSignal.timeout(DISCOVERY_WAIT_MS),
  })
    .then((reply) => (reply.ok ? reply.json() : Promise.reject(new Error(`status ${reply.status}`))))
    .catch((err) => log.warn({ err, address }, "the identity provider could not be reached"));
  if (typeof found?.issuer !== "string") return refuse("sso-unreachable", { issuer });
  if (URL.parse(found.issuer)?.href !== issuer)
    refuse("sso-wrong-issuer", { issuer, actual: found.issuer.slice(0, 200) });
  for (const endpoint of ["authorization_endpoint", "token_endpoint", "userinfo_endpoint"]) {
    const url = URL.parse(String(found[endpoint]));
    if (!url || !isSafeEndpoint(url)) refuse("sso-bad-endpoint", { endpoint });
  }
}
