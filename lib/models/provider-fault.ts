import { APICallError, InvalidResponseDataError, NoOutputGeneratedError, StreamProviderError } from "ai";
import { z } from "zod";
import type { Failure, FailureCode } from "@/lib/domain/runs/failure";
import { type ModelChoice, settingNames } from "./model-choice";

/** An error from a provider package, in one form for all of them. */
export interface Fault {
  status: number | null;
  /** The provider's name for the error, such as `overloaded_error`, or the network's, such as `ECONNREFUSED`. */
  name: string | null;
  /** Everything that it said. It may echo the key, the brief or the output, so it is matched and logged, never shown. */
  words: string;
  connectionFailed: boolean;
  /** The stream closed without saying that the reply was over. What came before may still be whole. */
  endedEarly: boolean;
  retryAfterSeconds: number | null;
}

const Named = z.object({ code: z.unknown().optional(), type: z.unknown().optional(), status: z.unknown().optional() });
const Wrapped = z.object({ error: Named });

function nameIn(value: unknown): string | null {
  const fields = Wrapped.safeParse(value).data?.error ?? Named.safeParse(value).data;
  const names = [fields?.code, fields?.status, fields?.type];
  return names.find((name): name is string => typeof name === "string" && /^[A-Za-z_]{1,48}$/.test(name)) ?? null;
}

function networkCode(error: unknown, depth = 0): string | null {
  if (!(error instanceof Error) || depth > 5) return null;
  const code = "code" in error && typeof error.code === "string" ? error.code : null;
  return code !== null && /^[A-Z_]+$/.test(code) ? code : networkCode(error.cause, depth + 1);
}

const DAY_SECONDS = 86_400;

function retryAfter(headers: Record<string, string>, words: string): number | null {
  const header = headers["retry-after"] || "none";
  // A quota for the day comes with a delay of seconds too, but no retry will meet it.
  if (/"quotaId":\s*"[^"]*PerDay/.test(words)) return DAY_SECONDS;
  const seconds = [
    Number(headers["retry-after-ms"]) / 1000,
    Number(header),
    (Date.parse(header) - Date.now()) / 1000,
    // Google sends no header, but a `RetryInfo` among the error's details.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(words)?.[1]),
  ].find(Number.isFinite);
  return seconds === undefined ? null : Math.max(0, Math.ceil(seconds));
}

export function readFault(error: unknown): Fault {
  const call = APICallError.isInstance(error) ? error : null;
  const streamed = StreamProviderError.isInstance(error) ? error : null;
  const network = streamed ? null : networkCode(error);
  const said = error instanceof Error ? error.message : JSON.stringify(error);
  const words = `${said} ${call?.responseBody ?? ""}`.trim();
  return {
    status: call?.statusCode ?? streamed?.statusCode ?? null,
    name: network ?? nameIn(call ? call.data : error),
    words,
    connectionFailed: network !== null || (call !== null && call.statusCode === undefined),
    endedEarly: InvalidResponseDataError.isInstance(error) || NoOutputGeneratedError.isInstance(error),
    retryAfterSeconds: retryAfter(call?.responseHeaders ?? {}, words),
  };
}

const TOO_LARGE =
  /context[_ ](?:length|size|window)|prompt is too long|input token count.{0,40}exceeds|request[_ ]too[_ ]large|payload size exceeds|string_above_max_length/i;
const UNPAID = /insufficient_quota|billing_error|credit[_ ]balance|spend(?:ing)?[_ ](?:limit|cap)|usage[_ ]limit/i;
const BAD_KEY = /API_KEY_INVALID|invalid_api_key|API key (?:not valid|expired)/i;
const NO_MODEL = /model_not_found|(?:invalid|unknown) model|model.{0,100}(?:not found|does not exist|not a valid)/i;
const AGAINST_POLICY = /content_filter|content_policy|invalid_prompt|content filtering policy/i;

/** Words come before the status, since providers send the same fault under different ones. */
function codeOf({ status, name, words, connectionFailed }: Fault, choice: ModelChoice): FailureCode {
  const says = (pattern: RegExp) => pattern.test(`${name} ${words}`);
  if (connectionFailed) return /HEADERS_TIMEOUT|BODY_TIMEOUT/.test(name ?? "") ? "stalled" : "unreachable";
  if (status === 413 || says(TOO_LARGE)) return "too-large";
  if (status === 402 || says(UNPAID)) return "provider-error";
  if (status === 429) return "rate-limited";
  if (status === 408 || (status !== null && status >= 500 && status !== 501)) return "overloaded";
  if (says(NO_MODEL)) return "model-unknown";
  if (status === 401 || status === 403 || says(BAD_KEY)) return choice.apiKey ? "key-refused" : "key-missing";
  // A 404 that says nothing of a model comes from a wrong path.
  if (status === 404 || status === 405)
    return /\bmodels?\b(?!\/\S+:stream)/i.test(words) ? "model-unknown" : "model-setting";
  return says(AGAINST_POLICY) ? "refused" : "provider-error";
}

export function failureOf(fault: Fault, choice: ModelChoice): Failure {
  const code = codeOf(fault, choice);
  const names = settingNames(choice);
  const name = choice.apiKey && fault.name?.includes(choice.apiKey) ? null : fault.name;
  const unpaid = code === "provider-error" && UNPAID.test(fault.words) && !UNPAID.test(name ?? "");
  const reported = [fault.status && `HTTP ${fault.status}`, unpaid ? "billing_error" : name].filter(Boolean).join(" ");
  const settings: Partial<Record<FailureCode, string>> = {
    "key-missing": names.apiKey,
    "key-refused": names.apiKey,
    "model-unknown": names.model,
    "model-setting": names.baseUrl,
    unreachable: [choice.baseUrl && names.baseUrl, name].filter(Boolean).join(": "),
  };
  const failure = { code, detail: (settings[code] ?? reported) || null };
  return fault.retryAfterSeconds === null ? failure : { ...failure, retryAfterSeconds: fault.retryAfterSeconds };
}

/** Whether the server may have refused only the schema. Compatible servers word that in too many ways to list. */
export function mayRefuseSchema(fault: Fault, choice: ModelChoice): boolean {
  const code = codeOf(fault, choice);
  if ((code !== "provider-error" && code !== "overloaded") || UNPAID.test(fault.words)) return false;
  if (/response_format|schema|grammar|structured output|json mode/i.test(fault.words)) return true;
  return choice.provider === "openai-compatible" && (fault.status === 400 || fault.status === 422);
}

/** Whether the server says that it takes no tools. llama.cpp says so with a 500, and OpenRouter with a 404. */
export function refusesTools(fault: Fault, choice: ModelChoice): boolean {
  const other: FailureCode[] = ["too-large", "rate-limited", "key-refused", "key-missing", "unreachable"];
  return !other.includes(codeOf(fault, choice)) && /\btools?\b|tool_choice|function.calling/i.test(fault.words);
}
