import { NextRequest } from "next/server";
import { handlers } from "@/lib/auth/next-auth";
import { originInUse } from "@/lib/auth/origin";

// Next reports its own listening address, and turns 127.0.0.1 into localhost. A redirect there would lose the cookie.
function asAddressed(request: NextRequest): NextRequest {
  const { pathname, search } = request.nextUrl;
  const url = originInUse(request.headers) + pathname + search;
  return Object.defineProperty(new NextRequest(url, request), "url", { value: url });
}

export const GET = (request: NextRequest) => handlers.GET(asAddressed(request));
export const POST = (request: NextRequest) => handlers.POST(asAddressed(request));
