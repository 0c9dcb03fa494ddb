import type { Tx } from "@/lib/db/client";
import type { Model } from "@/lib/db/generated/client";
import { refuse } from "@/lib/domain/refusal";
import type { Failure } from "@/lib/domain/runs/failure";
import type { ModelChoice, Provider } from "@/lib/models/model-choice";
import { unseal } from "@/lib/secrets";

export const modelName = ({ provider, model }: { provider: string; model: string }) => `${provider}:${model}`;

export async function findModel(tx: Tx, id: string): Promise<Model> {
  return (
    (await tx.model.findFirst({ where: { id, removedAt: null } })) ?? refuse("no-such-model", { field: "modelId" })
  );
}

/** A stored model, ready to call, or why it cannot be called. */
export function openModel(row: Model): ModelChoice | { failure: Failure & { code: "model-gone" | "key-unreadable" } } {
  const name = modelName(row);
  if (row.removedAt) return { failure: { code: "model-gone", detail: name } };
  const apiKey = row.sealedKey && unseal(row.sealedKey);
  if (row.sealedKey && apiKey === null) return { failure: { code: "key-unreadable", detail: name } };
  const settings = { model: `${name} › model`, baseUrl: `${name} › address`, apiKey: `${name} › key` };
  return { provider: row.provider as Provider, model: row.model, baseUrl: row.baseUrl, apiKey, settings };
}

/** What an admin is shown. The key never is. */
export function describeModel(row: Model) {
  const { id, provider, model, baseUrl, sealedKey } = row;
  const key = sealedKey === null ? "none" : unseal(sealedKey) === null ? "unreadable" : "stored";
  return { id, name: modelName(row), provider: provider as Provider, model, baseUrl, key } as const;
}
