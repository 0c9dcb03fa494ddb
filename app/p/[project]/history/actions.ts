"use server";

import { act } from "@/app/act";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";

export async function verifyAction(project: string, head: string | null) {
  return act(verifyLedger, { project, head });
}
