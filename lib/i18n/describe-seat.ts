import type { SeatName } from "@/lib/domain/runs/run-state";
import type { Translator } from "./translator";

/** Who filled a seat, for a byline or a download. An outside agent's says what Sekisho could not see to. */
export function describeSeat(t: Translator, { seat, model, holder }: SeatName): string {
  const name = model ?? holder ?? t(`conversation.seat.${seat}`);
  return seat === "agent" ? `${name} · ${t("seats.waiting.notEnforced")}` : name;
}
