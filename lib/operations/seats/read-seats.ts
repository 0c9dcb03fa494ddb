import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { SEAT_ROLES } from "@/lib/domain/seats/seat";
import { modelName } from "../models/stored-model";
import { accountQuery, query } from "../operation";
import { defaultAssignment, maySit, ownAssignment } from "./assignment";

/** Who fills each seat, and what an owner can choose from. */
export const readSeats = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run({ tx, project }) {
    const { filler: byDefault } = await defaultAssignment(tx);
    const seats = [];
    for (const role of SEAT_ROLES) {
      const own = await ownAssignment(tx, project.id, role);
      seats.push({ role, isDefault: own === null, ...(own?.filler ?? byDefault) });
    }
    const models = await tx.model.findMany({ where: { removedAt: null }, orderBy: { id: "asc" } });
    const select = { id: true, name: true };
    return {
      seats,
      default: byDefault,
      models: models.map((row) => ({ id: row.id, name: modelName(row) })),
      checkers: await tx.user.findMany({ where: maySit(project.id, "verifier"), select, orderBy: { name: "asc" } }),
      people: await tx.user.findMany({ where: maySit(project.id), select, orderBy: { name: "asc" } }),
    };
  },
});

/** `source` is `nobody` until the first run's question has been answered. */
export const readDefaultSeat = accountQuery({
  allow: "person",
  input: z.object({}),
  async run({ tx }) {
    const { filler, source } = await defaultAssignment(tx);
    return { ...filler, source };
  },
});
