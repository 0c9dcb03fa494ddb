import { MOST_DOCUMENT_BYTES } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { MOST_REPORT_BYTES } from "@/lib/domain/scans/report";

// The largest dossier still fits when its sender escapes every character that is not ASCII.
const MOST_BODY_BYTES = 4 * MOST_DOCUMENT_BYTES;

async function readBytes(request: Request, most: number, tooLarge: () => never): Promise<Buffer> {
  if (Number(request.headers.get("content-length")) > most) tooLarge();
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > most) tooLarge();
    chunks.push(chunk.value);
  }
  return Buffer.concat(chunks);
}

function parse(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return null;
  }
}

/** A JSON object. No body at all counts as an empty one. */
export async function readBody(request: Request): Promise<object> {
  const bytes = await readBytes(request, MOST_BODY_BYTES, () => refuse("body-too-large", { limit: MOST_BODY_BYTES }));
  const body = bytes.length === 0 ? {} : parse(bytes);
  return typeof body === "object" && body !== null && !Array.isArray(body) ? body : refuse("not-json");
}

export function readReport(request: Request): Promise<Buffer> {
  return readBytes(request, MOST_REPORT_BYTES, () =>
    refuse("report-too-large", { limit: MOST_REPORT_BYTES / 2 ** 20 }),
  );
}
