import type { Tx } from "@/lib/db/client";
import { snapshot } from "@/lib/db/transact";
import { sha256 } from "@/lib/domain/sha256";
import { hasAdmin } from "./accounts";

export async function setupState(tx: Tx, token: string): Promise<"open" | "done" | "unknown-link"> {
  if (await hasAdmin(tx)) return "done";
  return (await tx.setupLink.count({ where: { tokenHash: sha256(token) } })) > 0 ? "open" : "unknown-link";
}

export const readSetup = (token: string) => snapshot((tx) => setupState(tx, token));

export const hasAccounts = () => snapshot(async (tx) => (await tx.user.findFirst({ select: { id: true } })) !== null);
