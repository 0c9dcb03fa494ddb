import { afterEach, expect, test, vi } from "vitest";
import { chosenModel } from "./model-choice";

function chosenWith(variables) {
  for (const name of Object.keys(process.env)) {
    if (/^(SEKISHO_MODEL|ANTHROPIC_|OPENAI_|GOOGLE_|GEMINI_)/.test(name)) vi.stubEnv(name, undefined);
  }
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  return chosenModel();
}

afterEach(() => vi.unstubAllEnvs());

const local = "http://127.0.0.1:11434/v1";

test("a key alone chooses no model", () => {
  expect(chosenWith({ SEKISHO_MODEL: " ", ANTHROPIC_API_KEY: "key", OPENAI_API_KEY: "key" })).toBeNull();
});

test.each([
  ["anthropic", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"],
  ["openai", "OPENAI_API_KEY", "OPENAI_BASE_URL"],
  ["google", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_GEMINI_BASE_URL"],
  ["google", "GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL"],
])("%s reads %s and %s, and remembers their names", (provider, apiKey, baseUrl) => {
  expect(chosenWith({ SEKISHO_MODEL: `${provider}:large`, [apiKey]: "key", [baseUrl]: local })).toEqual({
    provider,
    model: "large",
    baseUrl: local,
    apiKey: "key",
    settings: { model: "SEKISHO_MODEL", apiKey, baseUrl },
  });
});

test("Sekisho's own variables come before the provider's", () => {
  const own = { SEKISHO_MODEL: "openai:large", SEKISHO_MODEL_BASE_URL: local, SEKISHO_MODEL_API_KEY: "own" };
  const choice = chosenWith({ ...own, OPENAI_BASE_URL: "http://127.0.0.1:1", OPENAI_API_KEY: "usual" });
  expect(choice).toMatchObject({ baseUrl: local, apiKey: "own" });
});

test("a compatible server keeps the colons in a model's name, and is not given OpenAI's key", () => {
  const variables = { SEKISHO_MODEL: "openai-compatible:qwen3:8b", SEKISHO_MODEL_BASE_URL: local, OPENAI_API_KEY: "k" };
  expect(chosenWith(variables)).toMatchObject({ provider: "openai-compatible", model: "qwen3:8b", apiKey: null });
});

test.each(["large", "anthropic", "anthropic:", "anthropic/large", "ollama:qwen3", ":large"])("refuses %j", (model) => {
  expect(chosenWith({ SEKISHO_MODEL: model })).toEqual({ failure: { code: "model-setting", detail: "SEKISHO_MODEL" } });
});

test.each(["", "localhost:11434", "127.0.0.1", "file:///v1", "http://name:secret@127.0.0.1/v1"])(
  "refuses the address %j",
  (address) => {
    expect(chosenWith({ SEKISHO_MODEL: "openai-compatible:small", SEKISHO_MODEL_BASE_URL: address })).toEqual({
      failure: { code: "model-setting", detail: "SEKISHO_MODEL_BASE_URL" },
    });
  },
);

test.each([
  ["", "key-missing"],
  ["two\nlines", "key-refused"],
  ["全角", "key-refused"],
])("the key %j fails as %s", (key, code) => {
  expect(chosenWith({ SEKISHO_MODEL: "anthropic:large", ANTHROPIC_API_KEY: key })).toEqual({
    failure: { code, detail: "ANTHROPIC_API_KEY" },
  });
});
