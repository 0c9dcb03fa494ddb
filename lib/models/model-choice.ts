import type { Failure } from "@/lib/domain/runs/failure";
import { env } from "@/lib/env";

export const PROVIDERS = ["anthropic", "openai", "google", "openai-compatible"] as const;
export type Provider = (typeof PROVIDERS)[number];

type SettingNames = Record<"model" | "baseUrl" | "apiKey", string>;

export interface ModelChoice {
  provider: Provider;
  model: string;
  /** Null means the provider's own address. A compatible server has none. */
  baseUrl: string | null;
  apiKey: string | null;
  /** Where the values came from, so that a failure can name the setting to mend. The usual variables if left out. */
  settings?: SettingNames;
}

const MODEL = "SEKISHO_MODEL";
const BASE_URL = "SEKISHO_MODEL_BASE_URL";
const API_KEY = "SEKISHO_MODEL_API_KEY";

// A compatible server is somebody else's, so it is never sent OPENAI_API_KEY.
const USUAL: Record<Provider, { apiKey: string[]; baseUrl: string[] }> = {
  anthropic: { apiKey: ["ANTHROPIC_API_KEY"], baseUrl: ["ANTHROPIC_BASE_URL"] },
  openai: { apiKey: ["OPENAI_API_KEY"], baseUrl: ["OPENAI_BASE_URL"] },
  google: {
    apiKey: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"],
    baseUrl: ["GOOGLE_GEMINI_BASE_URL"],
  },
  "openai-compatible": { apiKey: [], baseUrl: [] },
};

export function settingNames({ provider, settings }: Pick<ModelChoice, "provider" | "settings">): SettingNames {
  return settings ?? { model: MODEL, baseUrl: BASE_URL, apiKey: USUAL[provider].apiKey[0] ?? API_KEY };
}

/** The model that the environment chooses. Null when none is chosen, whatever keys happen to be set. */
export function chosenModel(): ModelChoice | { failure: Failure } | null {
  if (env.model === null) return null;
  const [prefix, ...rest] = env.model.split(":");
  const provider = PROVIDERS.find((name) => name === prefix?.trim().toLowerCase());
  const model = rest.join(":").trim();
  // The value is not repeated, since a key pasted into the wrong variable would be shown to every member.
  if (!provider || model === "") return { failure: { code: "model-setting", detail: MODEL } };

  const firstSet = (...names: string[]) => names.find((name) => env.provider(name) !== null);
  const settings = {
    model: MODEL,
    baseUrl: firstSet(BASE_URL, ...USUAL[provider].baseUrl) ?? BASE_URL,
    apiKey: firstSet(API_KEY, ...USUAL[provider].apiKey) ?? settingNames({ provider }).apiKey,
  };
  const choice = { provider, model, baseUrl: env.provider(settings.baseUrl), apiKey: env.provider(settings.apiKey) };
  const failure = settingFailure({ ...choice, settings });
  return failure ? { failure } : { ...choice, settings };
}

/** Providers' keys that happen to be in the environment, each with the address that it is for. They are only offered. */
export function keysInEnvironment() {
  return PROVIDERS.flatMap((provider) => {
    const variable = USUAL[provider].apiKey.find((name) => env.provider(name) !== null);
    const baseUrl = USUAL[provider].baseUrl.map(env.provider).find(Boolean)?.replace(/\/+$/, "") ?? null;
    return variable ? [{ provider, variable, baseUrl, apiKey: env.provider(variable) ?? "" }] : [];
  });
}

function isHttpAddress(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && /^https?:$/.test(url.protocol) && url.username === "" && url.password === "";
}

/** What can be seen to be wrong with a choice before any call. */
export function settingFailure(choice: ModelChoice): Failure | null {
  const { provider, baseUrl, apiKey } = choice;
  const names = settingNames(choice);
  const compatible = provider === "openai-compatible";
  if (baseUrl === null ? compatible : !isHttpAddress(baseUrl)) return { code: "model-setting", detail: names.baseUrl };
  if (!apiKey) return compatible ? null : { code: "key-missing", detail: names.apiKey };
  // `fetch` would refuse such a header with an error that quotes it.
  return /[^ -~]/.test(apiKey) ? { code: "key-refused", detail: names.apiKey } : null;
}
