// Stands in for `next/headers`, which works only inside Next's server. The cookies and what reads them are real.
import { AsyncLocalStorage } from "node:async_hooks";
import { NextRequest } from "next/server";
import { encode } from "next-auth/jwt";
import { env } from "@/lib/env";
import type { Caller } from "@/lib/operations/authorize";

const ORIGIN = "http://sekisho.test";
const COOKIE = "authjs.session-token";
const current = new AsyncLocalStorage<NextRequest>();

export const headers = async () => current.getStore()?.headers;
export const cookies = async () => current.getStore()?.cookies;

async function credentialsOf(caller: Caller): Promise<Record<string, string>> {
  if (caller === null) return {};
  if ("token" in caller) return { authorization: `Bearer ${caller.token}` };
  const token = { sub: caller.userId, sessionEpoch: caller.sessionEpoch ?? 0 };
  return { cookie: `${COOKIE}=${await encode({ token, secret: env.secret, salt: COOKIE })}` };
}

type Asked = { method?: string; path?: string; body?: object; headers?: Record<string, string> };

/** Runs `handle` within a request that carries this caller's session cookie or token. */
export async function requestAs<T>(caller: Caller, asked: Asked, handle: (request: Request) => T): Promise<Awaited<T>> {
  const { method = "GET", path = "/", body, headers } = asked;
  const request = new NextRequest(ORIGIN + path, {
    method,
    headers: { host: "sekisho.test", origin: ORIGIN, ...(await credentialsOf(caller)), ...headers },
    body: method === "GET" ? undefined : body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body ?? {}),
  });
  return await current.run(request, handle, request);
}
