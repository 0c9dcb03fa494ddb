import { fork } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { onTestFinished } from "vitest";
import { packageRoot } from "../bin/system/folders.mjs";
import { scratch } from "./scratch";

const ENTRY = `
  import { listen, serveRest } from "@/test/rest-server";
  import { requestAs } from "@/test/request-scope";
  const person = { userId: process.argv[2] };
  process.send((await listen((...both) => requestAs(person, {}, () => serveRest(...both)))).url);
  process.on("message", () => process.send(process.resourceUsage().maxRSS * 1024));
  process.on("disconnect", () => process.exit());`;

/**
 * Builds `serveRest` as a program, and gives what starts it with a heap of so many megabytes. A request with no
 * token is taken to come from that person.
 */
export async function buildRestProcess() {
  const folder = scratch();
  symlinkSync(join(packageRoot, "node_modules"), join(folder, "node_modules"));
  const outfile = join(folder, "serve.mjs");
  await build({
    stdin: { contents: ENTRY, resolveDir: packageRoot },
    absWorkingDir: packageRoot,
    outfile,
    bundle: true,
    alias: { "next/headers": "./test/request-scope.ts" },
    platform: "node",
    format: "esm",
    external: ["@prisma/client", "@prisma/adapter-pg", "pg", "pg-boss", "pino", "playwright", "@axe-core/playwright"],
    banner: {
      js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url), __dirname = "";',
    },
  });

  return async (heapMegabytes: number, userId: string) => {
    const child = fork(outfile, [userId], { execArgv: [`--max-old-space-size=${heapMegabytes}`] });
    onTestFinished(() => void child.kill());
    const died = once(child, "exit").then(([code, signal]) => new Error(`The server ended: ${code ?? signal}`));
    async function heard() {
      const message = await Promise.race([once(child, "message"), died]);
      if (message instanceof Error) throw message;
      return message[0];
    }
    const url: string = await heard();
    /** The most memory that it has held so far, in bytes. */
    function peak(): Promise<number> {
      child.send("peak");
      return heard();
    }
    return { url, peak };
  };
}
