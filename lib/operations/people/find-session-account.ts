import { readDb } from "@/lib/db/client";
import { markOutage } from "@/lib/db/outage";

/** The account behind a session, unless it was disabled or its sessions were ended since. */
export async function findSessionAccount({ sub, sessionEpoch }: Record<string, unknown>) {
  if (typeof sub !== "string" || typeof sessionEpoch !== "number") return null;
  return readDb()
    .user.findFirst({
      where: { id: sub, sessionEpoch, disabledAt: null },
      select: { id: true, name: true, email: true, admin: true, language: true, sessionEpoch: true },
    })
    .catch(markOutage);
}
