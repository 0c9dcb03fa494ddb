import { transact } from "@/lib/db/transact";
import { hasAdmin, lockAdmins } from "./accounts";
import { newSecret } from "./new-secret";

/** The path of a link that makes the first admin, or null once there is one. The first admin ends every such link. */
export function issueSetupLink(): Promise<string | null> {
  return transact(async ({ tx, now }) => {
    await lockAdmins(tx);
    if (await hasAdmin(tx)) return null;
    const { secret, tokenHash } = newSecret();
    await tx.setupLink.create({ data: { tokenHash, createdAt: now } });
    return `/setup/${secret}`;
  });
}
