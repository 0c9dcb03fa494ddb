import { refuse, resultOf } from "@/lib/domain/refusal";
import { signIn } from "./next-auth";
import { type Errand, keepErrand } from "./sso-errand";
import { checkProvider, currentSso, SSO } from "./sso-provider";

/** Gives the address at the provider to send the browser to. */
export function startSso(errand: Errand) {
  return resultOf(async () => {
    await checkProvider(currentSso() ?? refuse("sso-off"));
    const address: string = await signIn(SSO, { redirect: false, redirectTo: "/" });
    await keepErrand(new URL(address).searchParams.get("state") ?? refuse("sso-failed"), errand);
    return address;
  });
}
