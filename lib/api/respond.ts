import { isOutage } from "@/lib/db/outage";
import { OUTAGE } from "@/lib/domain/outage";
import { type Refusal, refusalIn } from "@/lib/domain/refusal";
import { REFUSALS } from "@/lib/domain/refusal-statuses";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { negotiateLanguage } from "@/lib/i18n/negotiate";
import { log } from "@/lib/log";

export function json(body: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(body, { status, headers: { "cache-control": "no-store", ...headers } });
}

export function refused(request: Request, refusal: Refusal): Response {
  const { code, values, problems } = refusal;
  const message = describeRefusal(refusal, negotiateLanguage(request.headers.get("accept-language")));
  const headers: Record<string, string> = {};
  if (code === "unauthenticated" || code === "token-expired") headers["www-authenticate"] = "Bearer";
  if (REFUSALS[code] === 429 || code === OUTAGE.code) headers["retry-after"] = String(values.seconds);
  if (code === "wrong-method") headers.allow = String(values.allowed);
  return json({ error: { code, message, field: values.field, problems } }, REFUSALS[code], headers);
}

/** Runs a route handler, and turns a refusal or a fault into the API's one error shape. */
export async function respond(request: Request, handle: () => Promise<Response>): Promise<Response> {
  try {
    return await handle();
  } catch (err) {
    const refusal = refusalIn(err) ?? (isOutage(err) ? OUTAGE : null);
    if (refusal) return refused(request, refusal);
    log.error({ err, method: request.method, path: new URL(request.url).pathname }, "a request failed");
    return json({ error: { code: "internal", message: "Sekisho could not finish this. Its log has the cause." } }, 500);
  }
}
