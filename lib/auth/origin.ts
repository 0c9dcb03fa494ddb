import { env } from "@/lib/env";

/** The address under which the caller reached this server: the public one, or else whatever they typed. */
export function originInUse(headers: Headers): string {
  const first = (name: string) => headers.get(name)?.split(",")[0]?.trim();
  const host = first("x-forwarded-host") ?? first("host");
  const outside = URL.parse(env.publicUrl ?? "");
  if (outside && (outside.host === host || outside.origin === headers.get("origin"))) return outside.origin;
  const scheme = first("x-forwarded-proto") === "https" ? "https" : "http";
  return URL.parse(`${scheme}://${host}`)?.origin ?? "http://localhost";
}

export const isHttps = (headers: Headers) => originInUse(headers).startsWith("https:");

/** What a link for someone else begins with. */
export const linkOrigin = (headers: Headers) => env.publicUrl ?? originInUse(headers);
