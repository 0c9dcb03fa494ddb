import { redirect } from "next/navigation";
import type { ActionError } from "@/components/ui/action-result";
import type { Errand } from "@/lib/auth/sso-errand";
import { startSso } from "@/lib/auth/start-sso";
import { actionError } from "./act";

export async function goToProvider(errand: Errand): Promise<ActionError> {
  const started = await startSso(errand);
  return started.ok ? redirect(started.value) : actionError(started.refusal);
}
