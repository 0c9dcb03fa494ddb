import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogle } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModel } from "ai";
import type { ModelChoice } from "./model-choice";
import { streamWholeReply } from "./stream-whole-reply";

/** Never a bare name, which the AI SDK would send to its own gateway. */
type Model = Exclude<LanguageModel, string>;

/** Anthropic's and Google's own clients add the version to the address, so people leave it out. */
function versioned(address: string, version: string): string {
  return /\/v\d\w*\/?$/.test(address) ? address : `${address.replace(/\/$/, "")}/${version}`;
}

/**
 * The provider package's model for a choice. Key and address are always passed, so that no package falls back on the
 * environment. A `plain` model leaves out the usage report, which the simplest compatible servers refuse.
 */
export function connect(choice: ModelChoice, plain: boolean): Model {
  const { model, baseUrl } = choice;
  const apiKey = choice.apiKey ?? "";
  switch (choice.provider) {
    case "anthropic":
      return createAnthropic({ apiKey, baseURL: versioned(baseUrl ?? "https://api.anthropic.com", "v1") })(model);
    case "openai":
      return createOpenAI({ apiKey, baseURL: baseUrl ?? "https://api.openai.com/v1" }).responses(model);
    case "google": {
      const baseURL = versioned(baseUrl ?? "https://generativelanguage.googleapis.com", "v1beta");
      return createGoogle({ apiKey, baseURL })(model);
    }
    case "openai-compatible": {
      const features = { includeUsage: !plain, supportsStructuredOutputs: true, fetch: streamWholeReply };
      return createOpenAICompatible({ name: "compatible", baseURL: baseUrl ?? "", apiKey, ...features })(model);
    }
  }
}
