import { z } from "zod";
import { launchEnv } from "../launch-env";
import { ClientError, misused } from "./client-error";

type Query = Record<string, string | number | boolean | null | undefined>;

interface Call {
  query?: Query;
  /** Bytes are sent as they are, and anything else as JSON. With a body, the method is POST. */
  body?: object | Uint8Array;
  /** What to say in place of a bare "not found". */
  missing?: string;
}

const Refusal = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

const ADVICE: Record<number, string> = {
  401: "Check SEKISHO_TOKEN, or make a new token in the project's Settings.",
  403: "Set SEKISHO_TOKEN to a token that may do this.",
};

/** A path with each value escaped: route`/projects/${slug}`. */
export function route(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  // No escape keeps these from naming another route.
  const odd = values.find((value) => /^\.{0,2}$/.test(String(value)));
  if (odd !== undefined) misused(`"${odd}" is not a name. Give a slug, such as sign-in.`);
  return String.raw(parts, ...values.map(encodeURIComponent));
}

/** With no slash at its end. */
export function serverUrl(): string {
  const given = launchEnv.all.SEKISHO_URL?.trim();
  if (!given) misused("Set SEKISHO_URL to the server's address, such as https://sekisho.example.com.");
  const url = URL.parse(given);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    misused("SEKISHO_URL must be a plain address that starts with http:// or https://, with no password or query.");
  }
  return url.href.replace(/\/+$/, "").replace(/\/api\/v1$/, "");
}

function token(): string {
  const given = launchEnv.all.SEKISHO_TOKEN?.trim();
  if (!given) misused("Set SEKISHO_TOKEN to a token. Make one in the project's Settings, under Tokens.");
  // Otherwise fetch would quote it in its own error.
  return /^[!-~]+$/.test(given) ? given : misused("SEKISHO_TOKEN holds characters that no token has. Copy it again.");
}

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? causeOf(error.cause) : error.message || String(Reflect.get(error, "code"));
}

async function exchange(path: string, { query = {}, body }: Call) {
  const url = new URL(`${serverUrl()}/api/v1${path}`);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
  }
  const isFile = body instanceof Uint8Array;
  const headers = {
    authorization: `Bearer ${token()}`,
    "accept-language": "en",
    ...(body && { "content-type": isFile ? "application/octet-stream" : "application/json" }),
  };
  try {
    const response = await fetch(url, {
      method: body ? "POST" : "GET",
      headers,
      body: isFile ? (body as Uint8Array<ArrayBuffer>) : JSON.stringify(body),
      // The token is for this address alone.
      redirect: "manual",
    });
    return { status: response.status, text: await response.text() };
  } catch (error) {
    const advice = "Check SEKISHO_URL, and that the server is running.";
    throw new ClientError("unreachable", `No answer from ${serverUrl()} (${causeOf(error)}). ${advice}`);
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Calls `/api/v1`, and gives the whole reply once it is known to have this shape. The shape must transform nothing. */
export async function call<S extends z.ZodType>(path: string, shape: S, options: Call = {}): Promise<z.output<S>> {
  const { status, text } = await exchange(path, options);
  const reply = parse(text);
  if (status >= 200 && status < 300 && shape.safeParse(reply).success) return reply as z.output<S>;

  const refusal = status >= 400 ? Refusal.safeParse(reply).data?.error : undefined;
  if (refusal) {
    const { code, message } = refusal;
    const said = code === "not-found" && options.missing ? options.missing : message;
    throw new ClientError(code, [said, ADVICE[status]].filter(Boolean).join(" "), status);
  }
  if (status >= 502 && status <= 504) {
    throw new ClientError("unreachable", `${serverUrl()} answered HTTP ${status}. Check that the server is running.`);
  }
  const advice =
    status >= 300 && status < 400
      ? "Redirects are not followed: set SEKISHO_URL to the final address."
      : "Check SEKISHO_URL, any proxy in front of it, and that the server is not older than this command.";
  throw new ClientError("not-sekisho", `The reply from ${serverUrl()} (HTTP ${status}) is not Sekisho's. ${advice}`);
}
