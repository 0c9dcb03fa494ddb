import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const reply = (code: number) => Uint8Array.of(5, code, 0, 1, 0, 0, 0, 0, 0, 0);
const [GRANTED, NOT_ALLOWED, REFUSED] = [reply(0), reply(2), reply(5)];

export function endpointOf(address: string) {
  const { hostname, port } = new URL(address);
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || 80) };
}

async function take(socket: Socket, bytes: number): Promise<Buffer> {
  for (;;) {
    const read = socket.read(bytes);
    if (read?.length === bytes) return read;
    if (read || socket.readableEnded) throw new Error("the request is cut off");
    await once(socket, "readable");
  }
}

/** Chromium always names the host, even where it is a number. */
async function readRequest(socket: Socket) {
  await take(socket, (await take(socket, 2)).readUInt8(1));
  socket.write(Uint8Array.of(5, 0));
  const [, command, , kind, length = 0] = await take(socket, 5);
  if (command !== 1 || kind !== 3) return null;
  const target = await take(socket, length + 2);
  return { host: target.subarray(0, length).toString(), port: target.readUInt16BE(length) };
}

/**
 * A SOCKS5 proxy that connects to these addresses and no other. It is the browser's only way out, so it also holds for
 * what Playwright's routes miss: redirects, web sockets, workers and preloads.
 */
export async function raiseFence(addresses: string[]) {
  const allowed = addresses.map(endpointOf);
  const sockets = new Set<Socket>();
  const keep = (socket: Socket) => sockets.add(socket.on("close", () => sockets.delete(socket)));

  const server = createServer(async (browser) => {
    keep(browser.on("error", () => {}));
    const asked = await readRequest(browser).catch(() => null);
    const target = allowed.find(({ host, port }) => host === asked?.host && port === asked.port);
    if (!target) return void browser.end(NOT_ALLOWED);
    const product = connect(target, () => {
      browser.write(GRANTED);
      browser.pipe(product).pipe(browser);
    });
    keep(product.on("error", () => (product.bytesWritten > 0 ? browser.destroy() : browser.end(REFUSED))));
    browser.on("close", () => product.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    // Without the second setting, Chromium goes round a proxy for this machine's own addresses.
    proxy: { server: `socks5://127.0.0.1:${(server.address() as AddressInfo).port}`, bypass: "<-loopback>" },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
