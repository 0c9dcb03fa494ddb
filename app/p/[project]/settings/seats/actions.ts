"use server";

import { headers } from "next/headers";
import { getTranslations } from "next-intl/server";
import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import type { ActionResult } from "@/components/ui/action-result";
import type { ShownOnce } from "@/components/ui/form-dialog";
import { formText } from "@/components/ui/form-text";
import { linkOrigin } from "@/lib/auth/origin";
import { SEAT_ROLES } from "@/lib/domain/seats/seat";
import { createToken } from "@/lib/operations/projects/create-token";
import { setSeats } from "@/lib/operations/seats/set-seats";

export async function saveSeatsAction(project: string, form: FormData) {
  const choices = SEAT_ROLES.map((role) => {
    const [kind, id] = formText(form, `seats.${role}`).split(":");
    return [role, { kind, id }];
  });
  return refreshed(await act(setSeats, { project, seats: Object.fromEntries(choices) }));
}

export async function connectAgentAction(project: string, form: FormData): Promise<ActionResult<ShownOnce>> {
  const result = await act(createToken, { project, name: formText(form, "name"), scope: "seat" });
  if (!result.ok) return result;
  const t = await getTranslations("seats.connect");
  const address = `${linkOrigin(await headers())}/api/v1/projects/${project}/waiting-runs`;
  const command = `curl -sS -H "Authorization: Bearer ${result.value.token}" ${address}`;
  return { ok: true, value: [{ label: t("command"), value: t("order", { command }), hint: t("commandHint") }] };
}
