import { NextRequest } from "next/server";
import { handlers } from "@/lib/auth/next-auth";
import { originInUse } from "@/lib/auth/origin";
import { type Outcome, withOutcome } from "@/lib/auth/sign-in-outcome";
import { errandOf, startOf } from "@/lib/auth/sso-errand";
import { SSO_CALLBACK } from "@/lib/auth/sso-provider";
import { DATABASE_AWAY } from "@/lib/domain/outage";
import { ssoRefusalIn } from "@/lib/domain/people/sso";
import { resultOf } from "@/lib/domain/refusal";
import { readSignIn } from "./read-body";
import { refused } from "./respond";

// Next reports its own listening address, and turns 127.0.0.1 into localhost. A redirect there would lose the cookie.
function asAddressed(request: NextRequest, body: Uint8Array<ArrayBuffer> | null): NextRequest {
  const { pathname, search } = request.nextUrl;
  const url = originInUse(request.headers) + pathname + search;
  const { method, headers } = request;
  return Object.defineProperty(new NextRequest(url, { method, headers, body }), "url", { value: url });
}

/** On, or back to the page that the trip began on, which says what went wrong. */
async function afterSso(request: NextRequest, { next, refusal }: Outcome): Promise<string> {
  const url = new URL(next ?? startOf(await errandOf(request)), request.url);
  const declined = request.nextUrl.searchParams.get("error") === "access_denied";
  if (!next) url.searchParams.set("sso", ssoRefusalIn(refusal?.code) ?? (declined ? "sso-declined" : "sso-failed"));
  return url.href;
}

/** next-auth's own routes, with answers that name their cause. */
export async function handleSignIn(received: NextRequest): Promise<Response> {
  const body = await resultOf(() => readSignIn(received));
  if (!body.ok) return refused(received, body.refusal);
  const request = asAddressed(received, body.value);
  const { reply, ...outcome } = await withOutcome(() => handlers[request.method === "POST" ? "POST" : "GET"](request));
  const { refusal } = outcome;
  if (refusal?.code === "too-many-guesses" || refusal?.code === DATABASE_AWAY) return refused(request, refusal);
  if (request.nextUrl.pathname !== SSO_CALLBACK) return reply;
  const headers = new Headers(reply.headers);
  headers.set("location", await afterSso(request, outcome));
  return new Response(null, { status: 302, headers });
}
