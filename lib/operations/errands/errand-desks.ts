import type { ErrandRole } from "@/lib/domain/runs/errand";
import { reviewerDesk } from "../acceptance/reviewer-desk";
import { digesterDesk } from "../conventions/digester-desk";
import { implementerDesk } from "../implementer/implementer-desk";
import { verifierDesk } from "../verifier/verifier-desk";
import type { Desk } from "./desk";

const DESKS: Partial<Record<ErrandRole, Desk>> = {
  verifier: verifierDesk,
  implementer: implementerDesk,
  digester: digesterDesk,
  reviewer: reviewerDesk,
};

export function deskOf(role: ErrandRole): Desk {
  const desk = DESKS[role];
  if (!desk) throw new Error(`The role ${role} has no desk.`);
  return desk;
}
