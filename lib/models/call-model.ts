import type { JSONSchema7, ModelMessage } from "ai";
import type { Failure, FailureCode } from "@/lib/domain/runs/failure";
import type { Watch } from "@/lib/domain/runs/trace";
import { log } from "@/lib/log";
import { meter } from "./meter";
import { type ModelChoice, settingFailure, settingNames } from "./model-choice";
import { type Fault, failureOf, mayRefuseSchema, refusesTools } from "./provider-fault";
import { readReply } from "./read-reply";
import { estimateInput, type Step, type Streamed, streamStep, type Timeouts } from "./stream-step";
import { type Toolbox, type ToolSession, toolSession } from "./tool-session";

export type { Timeouts };

export interface ModelCall {
  instructions: string;
  /** The part of the message that the next call will repeat, which providers can cache. */
  stable: string;
  changing: string;
  schema: JSONSchema7;
  signal: AbortSignal;
  timeouts?: Partial<Timeouts>;
  toolbox?: Toolbox | null;
  watch?: Watch;
}

type Outcome = { output: unknown } | { failure: Failure };
export type ModelReply = Outcome & { inputTokens?: number; outputTokens?: number };

const CACHE = { anthropic: { cacheControl: { type: "ephemeral" } } };
const failed = (code: FailureCode) => ({ failure: { code, detail: null } });

function messagesOf({ provider }: ModelChoice, stable: string, changing: string, rest: ModelMessage[]): ModelMessage[] {
  // The others find a repeated prefix by themselves, and some compatible servers take only a string.
  if (provider !== "anthropic") return [{ role: "user", content: `${stable}\n\n${changing}` }, ...rest];
  const content = [
    { type: "text" as const, text: stable, providerOptions: CACHE },
    { type: "text" as const, text: changing },
  ];
  const marked = rest.map((message) => (message === rest.at(-1) ? { ...message, providerOptions: CACHE } : message));
  return [{ role: "user", content }, ...marked];
}

function stepOf(choice: ModelChoice, call: ModelCall, session: ToolSession | null, plain: boolean): Step {
  const { instructions, stable, signal, timeouts } = call;
  const { ending, exchange = [], tools } = session?.next() ?? {};
  // Many Gemini models refuse tools beside a schema, and a local server's grammar would rule out every tool call.
  const takesBoth = choice.provider === "anthropic" || choice.provider === "openai";
  const schema = plain || (tools && !takesBoth) ? null : call.schema;
  const messages = messagesOf(choice, stable, ending ? `${call.changing}\n\n${ending}` : call.changing, exchange);
  return { instructions, messages, schema, tools, plain, signal, timeouts };
}

function outcomeOf({ text, finish, fault }: Streamed, choice: ModelChoice): Outcome {
  if (finish === "aborted") return failed("stalled");
  if (finish === "context-full") return failed("too-large");
  if (finish === "length") return failed("cut-off");
  if (finish === "content-filter") return failed("refused");
  if (fault && !fault.endedEarly) return { failure: failureOf(fault, choice) };

  const output = readReply(text);
  if (typeof output !== "string") return { output };
  // No end was announced: the connection dropped, or what answered is not a model server.
  if (finish !== "stop" && finish !== "tool-calls")
    return { failure: { code: "unreachable", detail: choice.baseUrl && settingNames(choice).baseUrl } };
  return output === "" ? failed("empty") : { output };
}

/** What to leave out of the next request, if the server may have refused only that. */
function toLeaveOut(fault: Fault, step: Step, choice: ModelChoice): "tools" | "schema" | null {
  const named = step.tools !== undefined && refusesTools(fault, choice);
  const suspect = mayRefuseSchema(fault, choice);
  if (suspect && !step.plain && (step.schema !== null || !named)) return "schema";
  return named || (suspect && step.tools) ? "tools" : null;
}

function logFault({ status, words }: Fault, { provider, model, apiKey }: ModelChoice): void {
  const said = (apiKey ? words.replaceAll(apiKey, "[key]") : words).slice(0, 600);
  log.warn({ provider, model, status, said }, "The model call failed");
}

async function converse(choice: ModelChoice, call: ModelCall, used: ReturnType<typeof meter>): Promise<Outcome> {
  const session = call.toolbox ? toolSession(call.toolbox, choice.provider) : null;
  await session?.recall(call.watch?.earlier ?? []);

  // Each turn uses up a tool step, closes the tools, halves the reading or drops the schema, so the loop ends.
  do {
    const step = stepOf(choice, call, session, used.goesWithout("schema"));
    await used.beginCall(estimateInput(step));
    const streamed = await streamStep(choice, step, used.writing);
    await used.endCall(streamed.usage);
    if (call.signal.aborted) break;

    const { fault, finish, said } = streamed;
    const outcome = outcomeOf(streamed, choice);
    const code = "failure" in outcome ? outcome.failure.code : null;
    const leftOut = fault && toLeaveOut(fault, step, choice);
    const unheld = code === "empty" || ("output" in outcome && !step.schema && typeof outcome.output === "string");

    if (leftOut) {
      used.goWithout(leftOut);
      if (leftOut === "tools") session?.close();
    } else if (session && step.tools && said.length > 0 && (finish === "tool-calls" || finish === "stop")) {
      await session.answer(streamed, used.toolCall);
    } else if (session && step.tools && unheld) {
      // It has stopped reading but given no JSON. Without the tools, it can be held to the schema.
      session.close();
    } else if (!(code === "too-large" && session?.forgetHalf())) {
      if (code && fault) logFault(fault, choice);
      return outcome;
    }
  } while (!call.signal.aborted && ((await call.watch?.mayGoOn()) ?? true));
  return failed("interrupted");
}

/** One attempt, with its tool steps and no retries. The output is whatever the model said: any JSON, or else its text. */
export async function callModel(choice: ModelChoice, call: ModelCall): Promise<ModelReply> {
  const failure = settingFailure(choice);
  if (failure) return { failure };
  const used = meter(call.watch);
  return { ...(await converse(choice, call, used)), ...used.tokens() };
}
