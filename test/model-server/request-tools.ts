import type { Provider } from "../../lib/models/model-choice";

export interface ToolsInRequest {
  /** The tools on offer, with the schema of their arguments. */
  tools: { name: string; schema: unknown }[];
  /** What every tool call of this run has returned so far, without its fence. */
  toolResults: string[];
}

const RESULT = /^<(tool-result-[0-9a-f]{16})>\n([\s\S]*?)\n<\/\1>$/gm;

export const withoutReadings = (message: string) => message.replace(RESULT, "");

/** The values at a path, where `*` stands for every item of a list. */
function all(value: unknown, [key, ...rest]: string[]): unknown[] {
  if (value === undefined || value === null) return [];
  if (key === undefined) return [value];
  const inner = key === "*" ? (Array.isArray(value) ? value : []) : [(value as Record<string, unknown>)[key]];
  return inner.flatMap((one) => all(one, rest));
}

const PLACES: Record<Provider, [tools: string, schema: string, results: string]> = {
  anthropic: ["tools.*", "input_schema", "messages.*.content.*.content"],
  openai: ["tools.*", "parameters", "input.*.output"],
  google: [
    "tools.*.functionDeclarations.*",
    "parametersJsonSchema",
    "contents.*.parts.*.functionResponse.response.content",
  ],
  "openai-compatible": ["tools.*.function", "parameters", "messages.*"],
};

/** A result counts only if it is fenced as data. `outputTool` is the schema of Anthropic's `json` tool. */
export function readTools(provider: Provider, body: unknown, message: string) {
  const [toolsAt, schemaAt, resultsAt] = PLACES[provider];
  const declared = all(body, toolsAt.split(".")) as ({ name: string } & Record<string, unknown>)[];
  const tools = declared.map((tool) => ({ name: tool.name, schema: tool[schemaAt] }));
  const sent = (all(body, resultsAt.split(".")) as (string | { role: string; content: string })[]).map((result) =>
    typeof result === "string" ? result : result.role === "tool" ? result.content : "",
  );
  const fenced = (text: string) => [...text.matchAll(RESULT)].map((match) => match[2] ?? "");
  // In the brief, a result's first line names the call.
  const recalled = fenced(message).map((text) => text.slice(text.indexOf("\n") + 1));
  return {
    tools: tools.filter(({ name }) => name !== "json"),
    toolResults: [...recalled, ...sent.flatMap(fenced)],
    outputTool: tools.find(({ name }) => name === "json")?.schema,
  };
}
