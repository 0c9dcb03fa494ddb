import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Stands between loopback clients and a loopback server, so that their connections can be cut. */
export async function startProxy(target: string) {
  const url = new URL(target);
  const targetPort = Number(url.port);
  const sockets = new Set<Socket>();
  const frozen = new WeakSet<Socket>();
  let refusing = false;
  let trap: { text: string; after: string; sprung(): void } | null = null;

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
    let primedFor: typeof trap = null;
    client
      .on("close", () => upstream.end())
      .on("data", (chunk) => {
        if (trap && chunk.includes(trap.after)) primedFor = trap;
        if (!frozen.has(client)) upstream.write(chunk);
      });
    upstream
      .on("close", () => client.end())
      .on("data", (chunk) => {
        if (frozen.has(client)) return;
        if (!trap || primedFor !== trap || !chunk.includes(trap.text)) return void client.write(chunk);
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
    /** The connections that there are stay open, and pass nothing on any more. */
    freeze() {
      for (const socket of sockets) frozen.add(socket);
    },
    /** Cuts the first connection on which the server sends `text` once the client has sent `after`, in place of passing it on. */
    cutAtReply: (text: string, { after = "" } = {}) =>
      new Promise<void>((sprung) => {
        trap = { text, after, sprung };
      }),
    close() {
      server.close();
      cut();
    },
  };
}

export type TcpProxy = Awaited<ReturnType<typeof startProxy>>;
