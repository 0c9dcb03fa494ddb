import { randomBytes } from "node:crypto";
import { type NextRequest, NextResponse } from "next/server";
import { ASKED_PATH_HEADER } from "@/lib/auth/asked-path";
import { isHttps } from "@/lib/auth/origin";
import { contentSecurityPolicy, HTTPS_HEADERS } from "@/lib/auth/page-headers";
import { env } from "@/lib/env";

/**
 * Checks no access. It gives each page its policy, in which Next finds the nonce for its scripts, and its address: a
 * layout needs that to bring people back after they sign in, and to show an invitation in its language.
 */
export function proxy(request: NextRequest) {
  const policy = contentSecurityPolicy(randomBytes(16).toString("base64"), env.development);
  const headers = new Headers(request.headers);
  headers.set(ASKED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  headers.set("Content-Security-Policy", policy);
  return NextResponse.next({
    request: { headers },
    headers: { "Content-Security-Policy": policy, ...(isHttps(request.headers) && HTTPS_HEADERS) },
  });
}

// The API and server actions are left out where they may be long, since Next would buffer their bodies and cut them off.
export const config = {
  matcher: [{ source: "/((?!api/|_next/).*)", missing: [{ type: "header", key: "next-action" }] }, "/invite/:token"],
};
