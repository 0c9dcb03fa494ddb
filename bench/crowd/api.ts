const PATIENCE_MS = 120_000;

export interface Reply<T> {
  status: number;
  body: T & { error?: { code: string } };
  retryAfter: string | null;
}

/** One REST call as a signed-in person. It throws only if no whole reply came. */
export async function callApi<T>(url: string, cookie: string, path: string, body?: object): Promise<Reply<T>> {
  const response = await fetch(`${url}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: { cookie, origin: url, "content-type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { status, headers } = response;
  return { status, body: await response.json(), retryAfter: headers.get("retry-after") };
}
