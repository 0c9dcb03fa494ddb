import type { SeatName } from "@/lib/domain/runs/run-state";
import { chosenModel } from "@/lib/models/model-choice";
import { checklistSeat } from "./checklist/checklist-seat";
import { modelSeat } from "./model-seat";
import type { Seat } from "./seat";

export interface ChosenSeat {
  name: SeatName;
  seat: Seat;
}

/** A model that is chosen but set up wrongly fails the run. The checklist never stands in for it unasked. */
export function chooseSeat(): ChosenSeat {
  const choice = chosenModel();
  if (choice === null) return { name: { seat: "checklist", model: null }, seat: checklistSeat };
  if ("failure" in choice) return { name: { seat: "model", model: null }, seat: async () => choice };
  return { name: { seat: "model", model: `${choice.provider}:${choice.model}` }, seat: modelSeat(choice) };
}
