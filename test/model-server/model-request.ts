import type { IncomingHttpHeaders } from "node:http";
import type { Terms } from "../../lib/domain/contract/terms";
import type { Step, Task } from "../../lib/domain/grilling/brief";
import type { RunRole } from "../../lib/domain/runs/run-state";
import type { Provider } from "../../lib/models/model-choice";
import { readTools, type ToolsInRequest, withoutReadings } from "./request-tools";

/** A call as the server received it, with what a script needs to know of its brief. */
export interface ModelRequest extends ToolsInRequest {
  provider: Provider;
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  /** The prompt, and the brief as it was rendered. */
  instructions: string;
  message: string;
  /** The schema that the provider was asked to enforce, if any. */
  schema: unknown;
  role: RunRole;
  task: Task | null;
  step: Step;
  isRepair: boolean;
  /** Where the heist has none, its objective. */
  dossier: string;
  analogues: string[];
  answers: { number: number; key: string; chosen: { id: string; label: string } | null; text: string | null }[];
  /** For the drafter: the text to change, and how. */
  earlier: Terms[];
  request: string | null;
  /** The keys of the waiting questions. */
  queue: string[];
}

const ROUTES: [Provider, RegExp][] = [
  ["anthropic", /^\/v1\/messages$/],
  ["openai", /^\/v1\/responses$/],
  ["google", /^\/v1(?:beta)?\/models\/[^/]+:streamGenerateContent\?alt=sse$/],
  ["openai-compatible", /^\/v1\/chat\/completions$/],
];

/** Where each format keeps the prompt, the message and the schema. */
const PLACES: Record<Provider, [instructions: string, message: string, ...schema: string[]]> = {
  anthropic: ["system", "messages.0.content", "output_config.format.schema"],
  openai: ["input.0.content", "input.1.content", "text.format.schema"],
  google: ["systemInstruction.parts", "contents.0.parts", "generationConfig.responseJsonSchema"],
  "openai-compatible": ["messages.0.content", "messages.1.content", "response_format.json_schema.schema"],
};

function at(value: unknown, path: string): unknown {
  return path.split(".").reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], value);
}

function textOf(content: unknown): string {
  return Array.isArray(content) ? content.map((part) => part.text).join("\n\n") : String(content);
}

export function block(message: string, name: string): string | undefined {
  return new RegExp(`^<(${name}-[0-9a-f]{16})>\\n([^]*?)\\n</\\1>$`, "m").exec(message)?.[2];
}

/** Null for a path that no provider serves. */
export function readRequest(path: string, headers: IncomingHttpHeaders, json: string): ModelRequest | null {
  const provider = ROUTES.find(([, route]) => route.test(path))?.[0];
  if (!provider) return null;
  const body = JSON.parse(json);
  const [instructions, content, ...schemas] = PLACES[provider].map((place) => at(body, place));
  const message = textOf(content);
  const turn = withoutReadings(message).split("# Your turn").at(-1) ?? "";
  const { outputTool, ...tools } = readTools(provider, body, message);
  const line = (name: string) => new RegExp(`^${name}: (.+)$`, "m").exec(turn)?.[1] ?? null;
  return {
    provider,
    path,
    headers,
    body,
    instructions: textOf(instructions),
    message,
    schema: schemas.find(Boolean) ?? outputTool ?? null,
    ...tools,
    role: line("role") as RunRole,
    task: line("task") as Task | null,
    step: line("step") as Step,
    isRepair: block(message, "previous-output") !== undefined,
    dossier: block(message, "dossier") ?? block(message, "objective") ?? "",
    analogues: JSON.parse(block(message, "analogues") ?? "[]"),
    answers: JSON.parse(block(message, "answers") ?? "[]"),
    earlier: JSON.parse(`[${block(message, "current") ?? ""}]`),
    request: block(message, "request") ?? null,
    queue: JSON.parse(block(message, "queue") ?? "[]").map(({ key }: { key: string }) => key),
  };
}
