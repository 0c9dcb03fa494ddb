import { LaunchError } from "@/bin/system/launch-error.mjs";
import { trustedProxies } from "@/lib/auth/client-network";
import { ssoSettings } from "@/lib/domain/people/sso";
import { env } from "@/lib/env";

/** A wrong setting stops the start, rather than the first sign-in. */
export function checkSecuritySettings(): void {
  try {
    trustedProxies(env.trustedProxies);
    ssoSettings(env.oidc);
  } catch (error) {
    throw new LaunchError((error as Error).message);
  }
  const limit = env.modelStartsPerMinute;
  if (limit !== null && !/^[1-9]\d{0,8}$/.test(limit)) {
    throw new LaunchError(`SEKISHO_MODEL_STARTS_PER_MINUTE must be a whole number above 0, but it is "${limit}".`);
  }
}
