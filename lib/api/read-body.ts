import { checkSize } from "@/lib/domain/checked-text";
import { MOST_DOCUMENT_BYTES } from "@/lib/domain/input";
import { isObject } from "@/lib/domain/json";
import { refuse } from "@/lib/domain/refusal";
import { MOST_REPORT_BYTES } from "@/lib/domain/scans/report";

// The largest dossier still fits when its sender escapes every character that is not ASCII.
const MOST_BODY_BYTES = 4 * MOST_DOCUMENT_BYTES;

const MOST_SIGN_IN_BYTES = 64 * 1024;

/** Many clients read no reply until they have sent everything, so what is left is taken and dropped. */
async function discard(reader?: ReadableStreamDefaultReader): Promise<void> {
  try {
    while (reader && !(await reader.read()).done);
  } catch {
    // The sender has given up.
  }
}

async function readBytes(request: Request, most: number, tooLarge: () => never): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > most) tooLarge();
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > most) {
      void discard(reader);
      tooLarge();
    }
    chunks.push(chunk.value);
  }
  return Buffer.concat(chunks);
}

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT] = Buffer.from('"\\,[{]}');

/** Before parsing, since a few megabytes of `{},` would become hundreds. */
function checkShape(bytes: Buffer): void {
  let [depth, values, quoted] = [0, 0, false];
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === QUOTE) quoted = !quoted;
    else if (quoted) index += Number(byte === BACKSLASH);
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) checkSize(++depth, ++values);
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA) checkSize(depth, ++values);
  }
}

function parse(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return null;
  }
}

/** Null for what is not JSON. No body at all counts as an empty object. */
export async function readBodyJson(request: Request): Promise<unknown> {
  const bytes = await readBytes(request, MOST_BODY_BYTES, () => refuse("body-too-large", { limit: MOST_BODY_BYTES }));
  checkShape(bytes);
  return bytes.length === 0 ? {} : parse(bytes);
}

export async function readBody(request: Request): Promise<object> {
  const body = await readBodyJson(request);
  return isObject(body) ? body : refuse("not-json");
}

export function readReport(request: Request): Promise<Buffer> {
  return readBytes(request, MOST_REPORT_BYTES, () =>
    refuse("report-too-large", { limit: MOST_REPORT_BYTES / 2 ** 20 }),
  );
}

/** Anyone may send one, and next-auth would read it however long it is. */
export async function readSignIn(request: Request) {
  const tooLarge = () => refuse("form-too-large", { limit: MOST_SIGN_IN_BYTES });
  return request.method === "POST" ? readBytes(request, MOST_SIGN_IN_BYTES, tooLarge) : null;
}
