import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/**
 * Listens on a port and lets go of it again. Rejects with the system's error if it cannot be had.
 * @param {number} port 0 for any free one.
 * @param {string} host
 */
export async function tryPort(port, host) {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  await new Promise((closed) => server.close(closed));
  return address.port;
}

/** From below the range that the system lends to outgoing connections, one of which could take it before it is used. */
export async function freePort() {
  for (let tries = 0; tries < 20; tries++) {
    const port = await tryPort(randomInt(20_000, 32_768), "127.0.0.1").catch(() => null);
    if (port) return port;
  }
  return tryPort(0, "127.0.0.1");
}
