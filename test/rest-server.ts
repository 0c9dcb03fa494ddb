import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { handleRequest } from "@/lib/api/handle-request";

/** Listens on a free port of the loopback address. */
export async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => new Promise((done) => server.close(done).closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

/** The real `/api/v1` handlers on the test's database, for callers with a token. It needs no web build. */
export const serveRest: RequestListener = async (incoming, outgoing) => {
  const { method = "GET", headers } = incoming;
  const url = new URL(incoming.url ?? "/", `http://${headers.host}`);
  const body = method === "GET" ? undefined : incoming;
  const request = new Request(url, { method, headers, body, duplex: "half" } as RequestInit);
  const response = await handleRequest(request, url.pathname.split("/").slice(3).map(decodeURIComponent));
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  outgoing.end(Buffer.from(await response.arrayBuffer()));
};
