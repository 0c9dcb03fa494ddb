import { afterEach, expect, test, vi } from "vitest";
import { describeAgents } from "./describe-agents";

afterEach(() => vi.unstubAllEnvs());

test.each([
  [{ ANTHROPIC_API_KEY: "not-a-real-key" }, "the built-in checklist"],
  [{ SEKISHO_MODEL: "openai:gpt-5", OPENAI_API_KEY: "not-a-real-key" }, "Agents: openai:gpt-5."],
  [{ SEKISHO_MODEL: "not-a-real-key" }, "SEKISHO_MODEL must be provider:model"],
  [{ SEKISHO_MODEL: "openai:gpt-5" }, "set OPENAI_API_KEY"],
  [{ SEKISHO_MODEL: "openai:gpt-5", OPENAI_API_KEY: "not-a-real-key…" }, "OPENAI_API_KEY holds a character"],
  [{ SEKISHO_MODEL: "openai-compatible:qwen3:8b" }, "set SEKISHO_MODEL_BASE_URL"],
])("with %j the start says %j, and no key", (variables, words) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  expect(describeAgents()).toContain(words);
  expect(describeAgents()).not.toContain("not-a-real-key");
});
