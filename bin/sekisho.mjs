#!/usr/bin/env node
const CLIENT_COMMANDS = ["status", "check", "submit", "findings", "report", "accept", "sweep", "import", "export"];

const args = process.argv.slice(2);
// From a client command 1 means "no", so whatever else goes wrong exits 2, even a module of the launcher that fails to load.
const isClient = (args[0]?.startsWith("-") ? args : args.slice(0, 1)).some((word) => CLIENT_COMMANDS.includes(word));
const failed = isClient ? 2 : 1;
if (isClient) {
  process.on("uncaughtException", (error) => {
    console.error(error);
    process.exit(failed);
  });
}

const { launch } = await import("./setup/launch.mjs");
const { ensureBundled } = await import("./setup/bundle.mjs");

await launch(async () => {
  await ensureBundled();
  /** @type {{ main(args: string[], misused: number): Promise<number> }} */
  const { main } = await import(new URL("../dist/main.js", import.meta.url).href);
  return main(args, failed);
}, failed);
