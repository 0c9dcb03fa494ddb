import type { ErrandRole } from "@/lib/domain/runs/errand";
import type { Desk } from "./desk";

const DESKS: Partial<Record<ErrandRole, Desk>> = {};

export function deskOf(role: ErrandRole): Desk {
  const desk = DESKS[role];
  if (!desk) throw new Error(`The role ${role} has no desk.`);
  return desk;
}
