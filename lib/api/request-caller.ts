import { sessionCaller } from "@/lib/auth/session";
import { refuse } from "@/lib/domain/refusal";
import { env } from "@/lib/env";
import type { Caller } from "@/lib/operations/authorize";
import { noteTokenUse } from "@/lib/operations/projects/note-token-use";

export function isOwnOrigin(headers: Headers): boolean {
  const origin = URL.parse(headers.get("origin") ?? "");
  if (!origin) return false;
  return origin.host === headers.get("host") || origin.origin === URL.parse(env.publicUrl ?? "")?.origin;
}

/** A bearer token if one is sent, else the session. A browser sends the cookie for any site, hence the Origin check. */
export async function requestCaller({ method, headers }: Request): Promise<Caller> {
  const bearer = headers.get("authorization")?.match(/^Bearer\b\s*(.*)$/i);
  if (bearer) {
    const token = bearer[1] ?? "";
    await noteTokenUse(token);
    return { token };
  }
  const caller = await sessionCaller();
  if (caller && method !== "GET" && method !== "HEAD" && !isOwnOrigin(headers)) refuse("wrong-origin");
  return caller;
}
