import { NextRequest } from "next/server";
import { handlers } from "@/lib/auth/next-auth";
import { originInUse } from "@/lib/auth/origin";
import { type Outcome, withOutcome } from "@/lib/auth/sign-in-outcome";
import { errandOf, startOf } from "@/lib/auth/sso-errand";
import { SSO_CALLBACK } from "@/lib/auth/sso-provider";
import { DATABASE_AWAY } from "@/lib/domain/outage";
import { ssoRefusalIn } from "@/lib/domain/people/sso";
import { refused } from "./respond";

// Next reports its own listening address, and turns 127.0.0.1 into localhost. A redirect there would lose the cookie.
function asAddressed(request: NextRequest): NextRequest {
  const { pathname, search } = request.nextUrl;
  const url = originInUse(request.headers) + pathname + search;
  return Object.defineProperty(new NextRequest(url, request), "url", { value: url });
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
  const request = asAddressed(received);
  const { reply, ...outcome } = await withOutcome(() => handlers[request.method === "POST" ? "POST" : "GET"](request));
  const { refusal } = outcome;
  if (refusal?.code === "too-many-guesses" || refusal?.code === DATABASE_AWAY) return refused(request, refusal);
  if (request.nextUrl.pathname !== SSO_CALLBACK) return reply;
  const headers = new Headers(reply.headers);
  headers.set("location", await afterSso(request, outcome));
  return new Response(null, { status: 302, headers });
}
