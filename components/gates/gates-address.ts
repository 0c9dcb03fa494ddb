import type { ActionResult } from "@/components/ui/action-result";
import type { Gate } from "@/lib/domain/gates/gates";
import type { GateMove } from "@/lib/domain/gates/moves";

export type HeistPlace = { project: string; heist: string };
export type Cell = { feature: string; gate: Gate };

/** `submissionIds` and `specificationDigest` are those that the form was opened on. */
export type GateTarget = Cell & {
  project: string;
  move: GateMove;
  submissionIds: string[];
  specificationDigest: string;
};
export type GateAction = (target: GateTarget, form: FormData) => Promise<ActionResult>;

export function gatesHref({ project, heist }: HeistPlace, cell?: Cell): string {
  return `/p/${project}/h/${heist}/gates${cell ? `?feature=${cell.feature}&gate=${cell.gate}` : ""}`;
}

export const cellId = ({ feature, gate }: Cell) => `cell-${feature}-${gate}`;
