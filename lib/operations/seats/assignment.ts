import type { Tx } from "@/lib/db/client";
import type { Model } from "@/lib/db/generated/client";
import { rightsTo } from "@/lib/domain/access";
import type { Failure } from "@/lib/domain/runs/failure";
import type { Filler } from "@/lib/domain/seats/seat";
import { permissionFor, seatOf } from "@/lib/domain/seats/seat-of";
import { chosenModel, type ModelChoice } from "@/lib/models/model-choice";
import { modelName, openModel } from "../models/stored-model";

/** Who fills a seat. For a model it holds the key, so only `filler` may leave the server. */
export interface Assignment {
  filler: Filler;
  model: ModelChoice | { failure: Failure } | null;
}

/** The people who may fill a seat in a project now. */
export const maySit = (projectId: string, role = "") => ({
  disabledAt: null,
  memberships: { some: { projectId, roles: { hasSome: [...rightsTo(permissionFor(role)).roles] } } },
});

function storedAssignment({ kind, model: row }: { kind: string; model: Model | null }): Assignment {
  if (!row) return { filler: { kind: kind as "agent" | "checklist", id: null, name: null, fault: null }, model: null };
  const model = openModel(row);
  const fault = "failure" in model ? model.failure.code : null;
  return { filler: { kind: "model", id: row.id, name: modelName(row), fault }, model };
}

/** For seats that a project leaves alone: SEKISHO_MODEL, else an admin's choice, else the checklist. */
export async function defaultAssignment(tx: Tx): Promise<Assignment & { source: "environment" | "admin" | "nobody" }> {
  const model = chosenModel();
  if (model) {
    const state = "failure" in model ? ({ name: null, fault: "model-setting" } as const) : null;
    const name = "failure" in model ? null : modelName(model);
    return { filler: { kind: "model", id: null, name, fault: null, ...state }, model, source: "environment" };
  }
  const row = await tx.defaultSeat.findFirst({ include: { model: true } });
  return { ...storedAssignment(row ?? { kind: "checklist", model: null }), source: row ? "admin" : "nobody" };
}

/** The project's own choice for a role, if it made one. */
export async function ownAssignment(tx: Tx, projectId: string, role: string): Promise<Assignment | null> {
  const row = await tx.seat.findUnique({
    where: { projectId_role: { projectId, role: seatOf(role) } },
    include: { model: true, person: { select: { id: true, name: true } } },
  });
  if (!row?.person) return row && storedAssignment(row);
  const present = await tx.user.count({ where: { id: row.person.id, ...maySit(projectId, role) } });
  return { filler: { kind: "person", ...row.person, fault: present ? null : "seat-empty" }, model: null };
}

export async function assignmentOf(tx: Tx, projectId: string, role: string): Promise<Assignment> {
  return (await ownAssignment(tx, projectId, role)) ?? defaultAssignment(tx);
}
