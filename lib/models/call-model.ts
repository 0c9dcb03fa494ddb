import { type FinishReason, type JSONSchema7, Output, streamText, type UserContent } from "ai";
import type { Failure, FailureCode } from "@/lib/domain/runs/failure";
import { log } from "@/lib/log";
import { type ModelChoice, settingFailure, settingNames } from "./model-choice";
import { type Fault, failureOf, mayRefuseSchema, readFault } from "./provider-fault";
import { connect } from "./providers";
import { readReply } from "./read-reply";

export interface Timeouts {
  /** Until the first output. Reasoning models think in silence, and local ones load first. */
  firstChunkMs: number;
  /** Between two pieces of output. */
  chunkMs: number;
  /** For the whole reply, since a small model can repeat itself without end. */
  totalMs: number;
}

const TIMEOUTS: Timeouts = { firstChunkMs: 280_000, chunkMs: 120_000, totalMs: 1_200_000 };

export interface ModelCall {
  instructions: string;
  /** The part of the message that the next call will repeat, which providers can cache. */
  stable: string;
  changing: string;
  schema: JSONSchema7;
  signal: AbortSignal;
  timeouts?: Partial<Timeouts>;
}

interface Usage {
  inputTokens?: number;
  outputTokens?: number;
}
export type ModelReply = ({ output: unknown } | { failure: Failure }) & Usage;

interface Streamed {
  text: string;
  finish: FinishReason | "aborted" | null;
  fault: Fault | null;
  usage: Usage;
}

function contentOf({ provider }: ModelChoice, { stable, changing }: ModelCall): UserContent {
  // The others find a repeated prefix by themselves, and some compatible servers take only a string.
  if (provider !== "anthropic") return `${stable}\n\n${changing}`;
  return [
    { type: "text", text: stable, providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } },
    { type: "text", text: changing },
  ];
}

async function stream(choice: ModelChoice, call: ModelCall, plain: boolean): Promise<Streamed> {
  const streamed: Streamed = { text: "", finish: null, fault: null, usage: {} };
  // The provider is held to the schema, but the text is read here: one that breaks it is repaired, not thrown away.
  const responseFormat = Promise.resolve({ type: "json" as const, name: "output", schema: call.schema });
  const { firstChunkMs, ...timeout } = { ...TIMEOUTS, ...call.timeouts };
  // The SDK's own `firstChunkMs` starts only once the headers have come, and a local server holds them back.
  const silence = new AbortController();
  const timer = setTimeout(() => silence.abort(), firstChunkMs);
  try {
    const result = streamText({
      model: connect(choice, plain),
      instructions: call.instructions,
      messages: [{ role: "user", content: contentOf(choice, call) }],
      output: plain ? Output.text() : { ...Output.text(), responseFormat },
      // OpenAI would otherwise keep each brief and reply for later retrieval.
      providerOptions: { openai: { store: false } },
      maxRetries: 0,
      abortSignal: AbortSignal.any([call.signal, silence.signal]),
      timeout,
      // The default prints the error with the whole request. It also arrives as a part, below.
      onError: () => {},
    });
    for await (const part of result.stream) {
      if ((part.type === "text-delta" || part.type === "reasoning-delta") && part.text !== "") clearTimeout(timer);
      if (part.type === "text-delta") streamed.text += part.text;
      if (part.type === "error") streamed.fault ??= readFault(part.error);
      if (part.type === "abort") streamed.finish = "aborted";
      if (part.type === "finish") {
        // A reason that the SDK has no name for is still an end, unlike no reason at all.
        streamed.finish = part.finishReason === "other" && part.rawFinishReason ? "stop" : part.finishReason;
        streamed.usage = { inputTokens: part.totalUsage.inputTokens, outputTokens: part.totalUsage.outputTokens };
      }
    }
  } catch (error) {
    streamed.fault ??= readFault(error);
  } finally {
    clearTimeout(timer);
  }
  return streamed;
}

function outcomeOf({ text, finish, fault }: Streamed, choice: ModelChoice): ModelReply {
  const failed = (code: FailureCode) => ({ failure: { code, detail: null } });
  if (finish === "aborted") return failed("stalled");
  if (finish === "length") return failed("cut-off");
  if (finish === "content-filter") return failed("refused");
  if (fault && !fault.endedEarly) return { failure: failureOf(fault, choice) };

  const output = readReply(text);
  if (typeof output !== "string") return { output };
  // No end was announced: the connection dropped, or what answered is not a model server.
  if (finish !== "stop")
    return { failure: { code: "unreachable", detail: choice.baseUrl && settingNames(choice).baseUrl } };
  return output === "" ? failed("empty") : { output };
}

/** One attempt, with no retries. The output is whatever the model said: JSON of any shape, or else its text. */
export async function callModel(choice: ModelChoice, call: ModelCall): Promise<ModelReply> {
  const failure = settingFailure(choice);
  if (failure) return { failure };

  let streamed = await stream(choice, call, false);
  if (streamed.fault && mayRefuseSchema(streamed.fault, choice)) streamed = await stream(choice, call, true);
  if (call.signal.aborted) return { failure: { code: "interrupted", detail: null }, ...streamed.usage };

  const outcome = outcomeOf(streamed, choice);
  if ("failure" in outcome && streamed.fault) {
    const { status, words } = streamed.fault;
    const said = (choice.apiKey ? words.replaceAll(choice.apiKey, "[key]") : words).slice(0, 600);
    log.warn({ provider: choice.provider, model: choice.model, status, said }, "The model call failed");
  }
  return { ...outcome, ...streamed.usage };
}
