import type { SeatName } from "@/lib/domain/runs/run-state";
import type { Assignment } from "@/lib/operations/seats/assignment";
import { takeSeat } from "@/lib/operations/seats/seat-run";
import { checklistSeat } from "./checklist/checklist-seat";
import { modelSeat } from "./model-seat";
import type { Seat } from "./seat";

export interface ChosenSeat {
  name: SeatName;
  seat: Seat;
}

export function seatFor(model: Assignment["model"]): Seat {
  if (model === null) return checklistSeat;
  return "failure" in model ? async () => model : modelSeat(model);
}

/**
 * What a worker calls for a run. Null when there is nothing to call, as for a person or an outside agent. A model that
 * is chosen but cannot be called fails the run: the checklist never stands in for it unasked.
 */
export async function chooseSeat(runId: string): Promise<ChosenSeat | null> {
  const taken = await takeSeat(runId);
  if (!taken) return null;
  const { name, model } = taken;
  return { name: model ? { seat: "model", model: name } : { seat: "checklist", model: null }, seat: seatFor(model) };
}
