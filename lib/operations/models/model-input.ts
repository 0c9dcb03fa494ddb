import { z } from "zod";
import type { Model } from "@/lib/db/generated/client";
import { line, OptionalProse } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { keysInEnvironment, PROVIDERS, settingFailure } from "@/lib/models/model-choice";
import { seal } from "@/lib/secrets";

export const ModelInput = z.object({
  provider: z.enum(PROVIDERS),
  model: line(200),
  /** Left out, it is the provider's own. */
  baseUrl: OptionalProse.transform((address) => address?.replace(/\/+$/, "") ?? null),
  apiKey: OptionalProse,
  /** Copies the provider's key from the server's environment. */
  keyFromEnvironment: z.boolean().default(false),
  /** Drops the stored key, for a server that needs none. */
  noKey: z.boolean().default(false),
});
type Input = z.output<typeof ModelInput>;

const FIELDS = { model: "model", baseUrl: "baseUrl", apiKey: "apiKey" };

/** A key in the environment is meant for one address, and goes to no other. */
function offeredKey({ provider, baseUrl }: Input): string {
  const offer = keysInEnvironment().find((one) => one.provider === provider);
  if (!offer) return refuse("no-key-offered", { field: "apiKey" });
  return offer.baseUrl === baseUrl ? offer.apiKey : refuse("key-for-another-address", { field: "apiKey" });
}

/** The columns for a new or a changed model. A stored key stays only while it would go to the same place. */
export function modelColumns(input: Input, before?: Model) {
  const { provider, model, baseUrl } = input;
  const apiKey = input.apiKey ?? (input.keyFromEnvironment ? offeredKey(input) : null);
  const kept = apiKey === null && !input.noKey ? (before?.sealedKey ?? null) : null;

  // The address is shown, so it must have no place for a key.
  if (/[?#]/.test(baseUrl ?? "")) refuse("not-a-model-address", { field: "baseUrl" });
  const failure = settingFailure({ provider, model, baseUrl, apiKey, settings: FIELDS });
  if (failure?.code === "model-setting") refuse(baseUrl ? "not-a-model-address" : "required", { field: "baseUrl" });
  if (failure?.code === "key-refused") refuse("not-a-key", { field: "apiKey" });
  if (failure && !kept) refuse("required", { field: "apiKey" });
  if (kept && (before?.provider !== provider || before.baseUrl !== baseUrl)) {
    refuse("key-for-another-address", { field: "apiKey" });
  }
  return { provider, model, baseUrl, sealedKey: apiKey === null ? kept : seal(apiKey) };
}
