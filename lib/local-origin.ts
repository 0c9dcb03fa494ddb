import { isIPv6 } from "node:net";

/** The address at which this machine reaches the server. */
export function localOrigin({ host, port }: { host: string; port: number }): string {
  if (host === "0.0.0.0" || host === "::") return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
