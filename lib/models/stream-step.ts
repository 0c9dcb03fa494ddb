import { type FinishReason, type JSONSchema7, type ModelMessage, Output, streamText, type ToolSet } from "ai";
import { estimateTokens, type Usage } from "@/lib/domain/runs/trace";
import type { ModelChoice } from "./model-choice";
import { type Fault, readFault } from "./provider-fault";
import { connect } from "./providers";

export interface Timeouts {
  /** Until the first output. Reasoning models think in silence, and local ones load first. */
  firstChunkMs: number;
  /** Between two pieces of output. */
  chunkMs: number;
  /** For the whole reply, since a small model can repeat itself without end. */
  totalMs: number;
}

const TIMEOUTS: Timeouts = { firstChunkMs: 280_000, chunkMs: 120_000, totalMs: 1_200_000 };

export interface Step {
  instructions: string;
  messages: ModelMessage[];
  schema: JSONSchema7 | null;
  tools: ToolSet | undefined;
  /** The simplest request, for a server that refused the usual one. */
  plain: boolean;
  signal: AbortSignal;
  timeouts: Partial<Timeouts> | undefined;
}

export interface Streamed {
  text: string;
  toolCalls: { toolCallId: string; toolName: string; input: unknown }[];
  /** The reply as the provider wants it back, with the signatures of its reasoning. Set only with tool calls. */
  said: ModelMessage[];
  finish: FinishReason | "aborted" | "context-full" | null;
  fault: Fault | null;
  usage: Usage;
}

const NOTHING: Usage = { inputTokens: 0, outputTokens: 0, estimated: false };

export const estimateInput = ({ instructions, messages }: Step) =>
  estimateTokens(instructions + JSON.stringify(messages));

/** A call that was turned away is free. One that broke off is charged for, though no count comes back. */
function usageOf(step: Step, fault: Fault | null, written: string, counted: Partial<Usage>): Usage {
  const { inputTokens, outputTokens } = counted;
  if (fault && !fault.endedEarly && written === "" && !inputTokens) return NOTHING;
  const guess = { inputTokens: estimateInput(step), outputTokens: estimateTokens(written) };
  // Some servers report zeros rather than nothing, and Anthropic's first event counts one token of output.
  const hasOutput = outputTokens !== undefined && (written === "" || (outputTokens > 0 && !fault));
  return {
    inputTokens: inputTokens || guess.inputTokens,
    outputTokens: hasOutput ? outputTokens : Math.max(outputTokens ?? 0, guess.outputTokens),
    estimated: !inputTokens || !hasOutput,
  };
}

/** One request and its reply. It runs no tool, and never throws. */
export async function streamStep(choice: ModelChoice, step: Step, onWriting: () => Promise<void>): Promise<Streamed> {
  const streamed: Omit<Streamed, "usage"> = { text: "", toolCalls: [], said: [], finish: null, fault: null };
  let counted: Partial<Usage> = {};
  let written = "";
  // The provider is held to the schema, but the text is read here: one that breaks it is repaired, not thrown away.
  const format = step.schema && { type: "json" as const, name: "output", schema: step.schema };
  const { firstChunkMs, ...timeout } = { ...TIMEOUTS, ...step.timeouts };
  // The SDK's own `firstChunkMs` starts only once the headers have come, and a local server holds them back.
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), firstChunkMs);
  try {
    const result = streamText({
      model: connect(choice, step.plain),
      instructions: step.instructions,
      messages: step.messages,
      tools: step.tools,
      output: format ? { ...Output.text(), responseFormat: Promise.resolve(format) } : Output.text(),
      // OpenAI would otherwise keep each brief and reply for later retrieval.
      providerOptions: { openai: { store: false } },
      maxRetries: 0,
      abortSignal: AbortSignal.any([step.signal, silence.signal]),
      timeout,
      // The default prints the error with the whole request. It also arrives as a part, below.
      onError: () => {},
    });
    for await (const part of result.stream) {
      if (part.type === "text-delta" || part.type === "reasoning-delta") written += part.text;
      if (part.type === "tool-input-delta") written += part.delta;
      if (written !== "") clearTimeout(timer);
      if (part.type === "text-delta") {
        if (streamed.text === "" && part.text !== "") await onWriting();
        streamed.text += part.text;
      }
      if (part.type === "tool-call") streamed.toolCalls.push(part);
      if (part.type === "error") streamed.fault ??= readFault(part.error);
      if (part.type === "abort") streamed.finish = "aborted";
      if (part.type === "finish") {
        // A reason that the SDK has no name for is still an end, unlike no reason at all.
        const unnamed = part.finishReason === "other" || (part.finishReason === "error" && !streamed.fault);
        streamed.finish = unnamed && part.rawFinishReason ? "stop" : part.finishReason;
        if (part.rawFinishReason === "model_context_window_exceeded") streamed.finish = "context-full";
        counted = part.totalUsage;
      }
    }
    if (streamed.toolCalls.length > 0 && !streamed.fault && streamed.finish !== "aborted") {
      streamed.said = (await result.responseMessages).filter(({ role }) => role === "assistant");
    }
  } catch (error) {
    streamed.fault ??= readFault(error);
  } finally {
    clearTimeout(timer);
  }
  return { ...streamed, usage: usageOf(step, streamed.fault, written, counted) };
}
