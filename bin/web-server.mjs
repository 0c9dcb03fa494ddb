// The web process, which `sekisho serve` starts. It serves what `next start` or `next dev` would, but tells the launcher
// when it is ready, prints no address of its own, and never outlives the launcher.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { isDecodable, refuseAddress } from "./system/bad-address.mjs";
import { codeOf } from "./system/launch-error.mjs";
import { loadNext } from "./system/load-next.mjs";

const [hostname = "", port = "", origin = ""] = process.argv.slice(2);

// On a large machine V8 lets garbage grow to four times the live heap. On the command line, a Node without this flag would not start.
setFlagsFromString("--heap-growing-percent=50");

// The launcher has been killed. Whatever was under way is in the database, and the port is needed for the next start.
process.on("disconnect", () => process.exit(1));
if (!process.connected) process.exit(1);
// A terminal sends these to the launcher too, which then stops things in order.
process.on("SIGINT", () => {}).on("SIGHUP", () => {});

// Node's five seconds would close a connection just as a client or a proxy, which keep theirs longer, uses it again.
const server = createServer({ keepAliveTimeout: 125_000 });
try {
  await once(server.listen(Number(port), hostname), "listening");
} catch (error) {
  await new Promise((sent) => process.send?.({ cannotListen: codeOf(error) }, sent));
  process.exit(1);
}

// Where Next calls itself to follow an action's redirect. Its own guess takes on the https of a proxy in front.
process.env.__NEXT_PRIVATE_ORIGIN = origin;
const dev = process.env.NODE_ENV === "development";
// Prisma's adapter calls pg in a way that pg has deprecated, which whoever runs Sekisho can do nothing about.
if (!dev) process.noDeprecation = true;
const { next, dir } = loadNext();
const app = next({ dev, dir, hostname, port: Number(port), httpServer: server });
// Next has no setting for the line about its own configuration that it prints as it starts.
const { log } = console;
if (!dev) console.log = () => {};
const prepared = app.prepare().finally(() => Object.assign(console, { log }));
const handle = app.getRequestHandler();
server.on("request", (request, response) => {
  // Next answers such a path with a 500.
  if (!isDecodable(request.url ?? "")) return refuseAddress(response);
  // As any proxy does. Next would leave a header that the caller sent as it is, and the caller's own address unknown.
  const hops = [request.headers["x-forwarded-for"], request.socket.remoteAddress];
  request.headers["x-forwarded-for"] = hops.filter(Boolean).join(", ");
  return prepared.then(() => handle(request, response));
});

process.on("SIGTERM", async () => {
  // Event streams never end by themselves, so requests in hand get a moment and no more.
  await Promise.race([new Promise((closed) => server.close(closed)), sleep(1000)]);
  server.closeAllConnections();
  await app.close();
  process.exit(0);
});

try {
  await prepared;
  process.send?.({ ready: true });
} catch (error) {
  console.error(error);
  process.exit(1);
}
