import { db } from "@/lib/db/client";
import { forgetCounts, secondsToWait, spend } from "@/lib/db/rate-counts";
import { transact } from "@/lib/db/transact";
import type { Person } from "@/lib/domain/access";
import { Email, normalizeEmail } from "@/lib/domain/people/account";
import { guessAllowances, type Source } from "@/lib/domain/people/throttle";
import { refuse, resultOf, unwrap } from "@/lib/domain/refusal";
import { sha256 } from "@/lib/domain/sha256";
import { verifyPassword } from "./password-hash";

/** Hashed, since people do type their password into the address field. */
export const guessKey = (email: string) => sha256(normalizeEmail(email));

function refuseUnlessNow(seconds: number) {
  if (seconds > 0) refuse("too-many-guesses", { seconds, minutes: Math.ceil(seconds / 60) });
}

/** Tells whose password this is. An address with no account is counted, timed and answered like any other. */
export function checkPassword(
  { email, password }: { email: string; password: string },
  source: Source = { network: "" },
) {
  return resultOf(async () => {
    const allowances = guessAllowances(guessKey(email), source);
    const checkRoom = async () => refuseUnlessNow(await secondsToWait(db(), allowances, new Date()));
    await checkRoom();

    const address = Email.safeParse(email).data;
    const user = address ? await db().user.findUnique({ where: { email: address } }) : null;
    const right = await verifyPassword(password, user?.passwordHash);

    // Only wrong passwords count. Each answer is settled after the hash, so parallel guesses learn no more than serial ones.
    if (!user || !right) {
      await transact(async ({ tx, now }) => refuseUnlessNow(await spend(tx, allowances, now)));
      await forgetCounts(db(), new Date());
      return refuse("wrong-credentials");
    }
    await checkRoom();
    await db().rateCount.deleteMany({ where: { key: allowances[0].key } });
    if (user.disabledAt) refuse("account-disabled");
    return { id: user.id, name: user.name, email: user.email, sessionEpoch: user.sessionEpoch };
  });
}

/** Asks a signed-in person for their password again. These guesses have an allowance that no stranger can use up. */
export async function confirmPassword({ email }: Person, password: string): Promise<{ sessionEpoch: number }> {
  const checked = await checkPassword({ email, password }, { browser: "signed-in" });
  if (!checked.ok && checked.refusal.code === "wrong-credentials")
    refuse("wrong-password", { field: "currentPassword" });
  return { sessionEpoch: unwrap(checked).sessionEpoch };
}
