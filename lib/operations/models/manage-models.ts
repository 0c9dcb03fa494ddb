import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import type { LedgerKind } from "@/lib/db/ledger";
import { lockName } from "@/lib/db/lock-name";
import type { Writing } from "@/lib/db/transact";
import type { Person } from "@/lib/domain/access";
import { Id } from "@/lib/domain/input";
import type { JsonObject } from "@/lib/domain/json";
import { personSignature } from "@/lib/domain/signature";
import { keysInEnvironment } from "@/lib/models/model-choice";
import { accountOperation, accountQuery } from "../operation";
import { ModelInput, modelColumns } from "./model-input";
import { describeModel, findModel, modelName } from "./stored-model";

/** Two changes at once could otherwise leave one's key with the other's address. */
async function lockModel(tx: Tx, id: string) {
  await lockName(tx, `model ${id}`);
  return findModel(tx, id);
}

/** A model decides where a project's words are sent, so each project that may be using it is told. */
async function recordForModel(
  writing: Writing & { person: Person },
  kind: LedgerKind,
  modelId: string,
  data: JsonObject,
) {
  const { tx, append, person } = writing;
  const isDefault = (await tx.defaultSeat.count({ where: { modelId } })) > 0;
  const where = isDefault ? {} : { seats: { some: { modelId } } };
  for (const { id } of await tx.project.findMany({ where, select: { id: true }, orderBy: { id: "asc" } })) {
    append({ projectId: id, by: personSignature(person), kind, subjectId: modelId, data });
  }
}

export const listModels = accountQuery({
  allow: "admin",
  input: z.object({}),
  async run({ tx }) {
    const rows = await tx.model.findMany({ where: { removedAt: null }, orderBy: { id: "asc" } });
    const offeredKeys = keysInEnvironment().map(({ provider, variable, baseUrl }) => ({ provider, variable, baseUrl }));
    return { models: rows.map(describeModel), offeredKeys };
  },
});

export const addModel = accountOperation({
  allow: "admin",
  input: ModelInput,
  run: async ({ tx, now }, input) =>
    describeModel(await tx.model.create({ data: { ...modelColumns(input), createdAt: now } })),
});

export const changeModel = accountOperation({
  allow: "admin",
  input: ModelInput.extend({ modelId: Id }),
  async run(writing, { modelId, ...input }) {
    const before = await lockModel(writing.tx, modelId);
    const after = await writing.tx.model.update({ where: { id: modelId }, data: modelColumns(input, before) });
    await recordForModel(writing, "model.changed", modelId, {
      from: modelName(before),
      to: modelName(after),
      addressChanged: before.baseUrl !== after.baseUrl,
      keyChanged: before.sealedKey !== after.sealedKey,
    });
    return describeModel(after);
  },
});

/** Seats that name it keep doing so, and their runs fail until someone chooses again. */
export const removeModel = accountOperation({
  allow: "admin",
  input: z.object({ modelId: Id }),
  async run(writing, { modelId }) {
    const name = modelName(await lockModel(writing.tx, modelId));
    await writing.tx.model.update({ where: { id: modelId }, data: { removedAt: writing.now, sealedKey: null } });
    await recordForModel(writing, "model.removed", modelId, { name });
    return { id: modelId };
  },
});
