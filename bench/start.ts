import { db } from "@/lib/db/client";
import type { Bench } from "./harness/bench";
import { startServer } from "./harness/server";
import { percentile } from "./harness/timing";
import { visitor } from "./harness/visitor";

/** From the command to a signed-in person's first page, with the build made and Postgres up. */
export async function start(bench: Bench) {
  const databaseUrl = await bench.database();
  const account = { name: "Admin", email: "admin@example.test", admin: true, passwordHash: "", createdAt: new Date() };
  const admin = await db().user.create({ data: account });
  const seconds: number[] = [];
  for (let round = 0; round < 3; round++) {
    const began = performance.now();
    const server = await startServer(bench, databaseUrl);
    await (await visitor(server, admin.id)).page("/account", account.email);
    seconds.push((performance.now() - began) / 1000);
    await server.stop();
  }
  return { startSeconds: percentile(seconds, 50) };
}
