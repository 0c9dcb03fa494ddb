import { db } from "@/lib/db/client";
import { sha256 } from "@/lib/db/ledger";
import { transact } from "@/lib/db/transact";
import { Email, normalizeEmail } from "@/lib/domain/people/account";
import { GUESS_WINDOW_MS, minutesToWait } from "@/lib/domain/people/throttle";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { lockName } from "./accounts";
import { verifyPassword } from "./password-hash";

/** Hashed, since people do type their password into the address field. */
export const guessKey = (email: string) => sha256(normalizeEmail(email));

// A guess is counted before it is tried, under a lock, so that parallel guesses get no more tries than serial ones.
function countGuess(key: string): Promise<void> {
  return transact(async ({ tx, now }) => {
    await lockName(tx, `guess ${key}`);
    const guesses = await tx.signInAttempt.findMany({ where: { key }, select: { at: true } });
    const minutes = minutesToWait(
      guesses.map(({ at }) => at),
      now,
    );
    if (minutes > 0) refuse("too-many-guesses", { minutes });
    await tx.signInAttempt.create({ data: { key, at: now } });
  });
}

/** Tells whose password this is. An address with no account is counted, timed and answered like any other. */
export function checkPassword({ email, password }: { email: string; password: string }) {
  return resultOf(async () => {
    const key = guessKey(email);
    await countGuess(key);
    await db().signInAttempt.deleteMany({ where: { at: { lt: new Date(Date.now() - GUESS_WINDOW_MS) } } });

    const address = Email.safeParse(email).data;
    const user = address ? await db().user.findUnique({ where: { email: address } }) : null;
    const right = await verifyPassword(password, user?.passwordHash);
    if (!user || !right) return refuse("wrong-credentials");

    await db().signInAttempt.deleteMany({ where: { key } });
    if (user.disabledAt) refuse("account-disabled");
    return { id: user.id, name: user.name, email: user.email, sessionEpoch: user.sessionEpoch };
  });
}
