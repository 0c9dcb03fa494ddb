import type { Tx } from "@/lib/db/client";
import { mapSecrets, NO_CONFIG, type RunConfig } from "@/lib/domain/commands/config";
import { maskFor } from "@/lib/domain/commands/mask";
import { seal, unseal } from "@/lib/secrets";

/** With its passwords and secrets opened, so it must never be stored or shown. One that cannot be opened is null. */
export async function loadRunConfig(tx: Tx, projectId: string): Promise<RunConfig> {
  const row = await tx.commandSettings.findUnique({ where: { projectId } });
  return row ? mapSecrets(row.config as RunConfig, (sealed) => sealed && unseal(sealed)) : NO_CONFIG;
}

export async function storeRunConfig(tx: Tx, projectId: string, opened: RunConfig): Promise<void> {
  const config = mapSecrets(opened, (value) => value && seal(value));
  await tx.commandSettings.upsert({ where: { projectId }, create: { projectId, config }, update: { config } });
}

export const withoutSecrets = (config: RunConfig) => mapSecrets(config, () => null);

/** For the ledger and for members. A command may have a key written into it. */
export function publicConfig(config: RunConfig): RunConfig {
  const mask = maskFor(config);
  return JSON.parse(
    JSON.stringify(withoutSecrets(config), (_, value) => (typeof value === "string" ? mask(value) : value)),
  );
}
