#!/usr/bin/env node
const LOCAL_COMMANDS = ["serve", "worker", "admin", "backup", "restore", "verify", "inspect", "eval"];

const args = process.argv.slice(2);
// From a client command 1 means "no", so whatever else goes wrong exits 2, even a module of the launcher that fails to load.
// A word that is no command may be a mistyped one of those.
const isClient = !LOCAL_COMMANDS.includes(args[0] ?? "");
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
