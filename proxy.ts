import { type NextRequest, NextResponse } from "next/server";
import { ASKED_PATH_HEADER } from "@/lib/auth/asked-path";

/**
 * Guards nothing. A layout cannot see its own address, and needs it to bring people back after they sign in, and to
 * show an invitation in its language.
 */
export function proxy(request: NextRequest) {
  const headers = new Headers(request.headers);
  headers.set(ASKED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({ request: { headers } });
}

// Server actions are left out where they may be long, since Next would buffer their bodies and cut them off.
export const config = {
  matcher: [
    { source: "/:area(p|new|account|admin)/:rest*", missing: [{ type: "header", key: "next-action" }] },
    "/invite/:token",
  ],
};
