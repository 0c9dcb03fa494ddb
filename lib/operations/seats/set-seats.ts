import { z } from "zod";
import { PAUSED } from "@/lib/db/load-budget";
import { lockName } from "@/lib/db/lock-name";
import type { Writing } from "@/lib/db/transact";
import { Id, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { SEAT_KINDS, SEAT_ROLES, type SeatRole } from "@/lib/domain/seats/seat";
import { personSignature } from "@/lib/domain/signature";
import { findModel, modelName } from "../models/stored-model";
import { accountOperation, type Context, operation } from "../operation";
import { maySit } from "./assignment";
import { reseatRun } from "./seat-run";
import { WAITING } from "./standing";

/** `id` is the model's or the person's. */
const Choice = z.object({ kind: z.enum([...SEAT_KINDS, "default"]), id: Id.nullish() });
export type SeatChoice = z.output<typeof Choice>;

async function reseatWaiting(writing: Writing, projectId?: string) {
  const where = { OR: [WAITING, PAUSED], heist: { projectId } };
  const runs = await writing.tx.agentRun.findMany({ where, select: { id: true }, orderBy: { heistId: "asc" } });
  for (const { id } of runs) await reseatRun(writing, id);
}

/** The name of what was chosen, once it is known that it can fill the seat. */
async function checkChoice({ tx, project }: Context<"own">, role: SeatRole, { kind, id }: SeatChoice) {
  const field = `seats.${role}`;
  if (kind !== "model" && kind !== "person") return null;
  if (!id) return refuse("required", { field: `${field}.id` });
  if (kind === "model") {
    return modelName(
      (await tx.model.findFirst({ where: { id, removedAt: null } })) ?? refuse("no-such-model", { field }),
    );
  }
  const person = await tx.user.findFirst({ where: { id, ...maySit(project.id, role) }, select: { name: true } });
  if (!person) return refuse("cannot-sit", { field });
  const asked = { projectId: project.id, donId: id, status: "active", phase: { in: ["recon", "grilling"] } };
  if (role === "orchestrator" && (await tx.heist.count({ where: asked })) > 0) {
    refuse("don-in-seat", { field, name: person.name });
  }
  return person.name;
}

/** Changes the seats that are named, together, so that two people can swap. A run that waits follows its seat. */
export const setSeats = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, seats: z.partialRecord(z.enum(SEAT_ROLES), Choice) }),
  async run(context, { seats }) {
    const { tx, project, record } = context;
    const projectId = project.id;
    await lockName(tx, `seats ${projectId}`);
    const before = await tx.seat.findMany({ where: { projectId } });
    const changed: SeatRole[] = [];

    for (const role of SEAT_ROLES) {
      const choice = seats[role];
      if (!choice) continue;
      const { kind, id = null } = choice;
      const row = { kind, modelId: kind === "model" ? id : null, personId: kind === "person" ? id : null };
      const older = before.find((seat) => seat.role === role) ?? { kind: "default", modelId: null, personId: null };
      if (older.kind === kind && older.modelId === row.modelId && older.personId === row.personId) continue;
      const name = await checkChoice(context, role, choice);
      await tx.seat.deleteMany({ where: { projectId, role } });
      if (kind !== "default") await tx.seat.create({ data: { projectId, role, ...row } });
      record({ kind: "seat.changed", subjectId: row.modelId ?? row.personId, data: { role, seat: kind, name } });
      changed.push(role);
    }

    const [one, other] = await tx.seat.findMany({
      where: { projectId, role: { in: ["proposer", "devils-advocate"] } },
    });
    if (one?.personId && one.personId === other?.personId) refuse("both-seats", { field: "seats.devils-advocate" });
    await reseatWaiting(context, projectId);
    return { changed };
  },
});

/** The answer to the first run's question: who fills the seats that a project leaves alone. */
export const setDefaultSeat = accountOperation({
  allow: "admin",
  input: z.object({ kind: z.enum(["model", "agent", "checklist"]), modelId: Id.nullish() }),
  async run(writing, { kind, modelId }) {
    const { tx, append, person } = writing;
    const model = kind === "model" ? await findModel(tx, modelId ?? refuse("required", { field: "modelId" })) : null;
    const row = { kind, modelId: model?.id ?? null };
    await lockName(tx, "default seat");
    if ((await tx.defaultSeat.count({ where: row })) > 0) return row;
    await tx.defaultSeat.upsert({ where: { id: 1 }, create: row, update: row });

    const data = { seat: kind, name: model && modelName(model) };
    for (const { id } of await tx.project.findMany({ select: { id: true }, orderBy: { id: "asc" } })) {
      append({
        projectId: id,
        by: personSignature(person),
        kind: "seat.default-changed",
        subjectId: row.modelId,
        data,
      });
    }
    await reseatWaiting(writing);
    return row;
  },
});
