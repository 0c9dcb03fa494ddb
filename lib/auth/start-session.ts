import { markOutage } from "@/lib/db/outage";
import { type Result, resultOf } from "@/lib/domain/refusal";
import { signIn } from "./next-auth";

/** Signs in from a server action. It leaves going anywhere to its caller. */
export function startSession({ email, password }: { email: string; password: string }): Promise<Result<null>> {
  return resultOf(async () => {
    await signIn("credentials", { email, password, redirect: false, redirectTo: "/" }).catch(markOutage);
    return null;
  });
}
