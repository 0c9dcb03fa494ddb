import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands between loopback clients and a loopback server, so that their connections can be cut. */
export async function startProxy(target: string) {
  const url = new URL(target);
  const targetPort = Number(url.port);
  const sockets = new Set<Socket>();
  let refusing = false;
  let trap: { text: string; sprung(): void } | null = null;

  const server = createServer({ noDelay: true }, (client) => {
    if (refusing) return void client.resetAndDestroy();
    const upstream = connect({ port: targetPort, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ] as const) {
      sockets.add(from);
      from.on("error", () => to.destroy()).on("close", () => sockets.delete(from));
    }
    client.pipe(upstream).on("close", () => client.end());
    client.on("close", () => upstream.end());
    upstream.on("data", (chunk) => {
      if (!trap || !chunk.includes(trap.text)) return void client.write(chunk);
      trap.sprung();
      trap = null;
      client.destroy();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.port = String((server.address() as AddressInfo).port);

  /** Ends every connection, by a reset or else by closing it, and gives how many there were. */
  function cut({ reset = true } = {}): number {
    const count = Math.ceil(sockets.size / 2);
    for (const socket of sockets) {
      // Node refuses to reset a socket that is closing.
      if (reset && socket.readyState === "open") socket.resetAndDestroy();
      else socket.destroy();
    }
    return count;
  }

  return {
    url: url.href.replace(/\/$/, ""),
    cut,
    /** While on, new connections are cut as they come. */
    refuse(on: boolean) {
      refusing = on;
    },
    /** Cuts the first connection on which the server sends this text, in place of passing it on. */
    cutAtReply: (text: string) =>
      new Promise<void>((sprung) => {
        trap = { text, sprung };
      }),
    close() {
      server.close();
      cut();
    },
  };
}

export type TcpProxy = Awaited<ReturnType<typeof startProxy>>;
