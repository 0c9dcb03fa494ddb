import { expect, onTestFinished, test, vi } from "vitest";
import { closeDb, db } from "@/lib/db/client";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { startProxy } from "@/test/tcp-proxy";
import { followRun } from "./follow-run";

test("output whose insert commits unheard is stored once", async () => {
  const runId = await (await makeAcceptanceScene()).sweep();
  const proxy = await startProxy(String(process.env.DATABASE_URL));
  await closeDb();
  vi.stubEnv("DATABASE_URL", proxy.url);
  onTestFinished(async () => {
    await closeDb();
    vi.unstubAllEnvs();
    proxy.close();
  });

  const { following, stop } = followRun(runId);
  const cut = proxy.cutAtReply("INSERT 0 1", { after: "first" });
  following.onOutput("first ");
  await cut;
  following.onOutput("second");
  await stop();
  const pieces = await db().acceptanceOutput.findMany({ where: { runId }, orderBy: { position: "asc" } });
  expect(pieces.map(({ text }) => text).join("")).toBe("first second");
});
