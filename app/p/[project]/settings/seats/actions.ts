"use server";

import { act } from "@/app/act";
import { agentConnection } from "@/app/agent-connection";
import { refreshed } from "@/app/refreshed";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import type { ShownOnce } from "@/components/ui/shown-fields";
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

const EVERY_SEAT = Object.fromEntries(SEAT_ROLES.map((role) => [role, { kind: "agent" as const }]));

/** The token comes first, so that a name that is refused leaves the seats as they were. */
export async function connectAgentAction(project: string, form: FormData): Promise<ActionResult<ShownOnce>> {
  const result = await act(createToken, { project, name: formText(form, "name"), scope: "seat" });
  if (!result.ok) return result;
  const connected = { ok: true as const, value: [await agentConnection(project, "seat", result.value.token)] };
  if (!form.has("everySeat")) return connected;
  const seated = await act(setSeats, { project, seats: EVERY_SEAT });
  return seated.ok ? refreshed(connected) : seated;
}
