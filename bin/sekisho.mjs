#!/usr/bin/env node
import { ensureBundled } from "./setup/bundle.mjs";
import { launch } from "./setup/launch.mjs";

await launch(async () => {
  await ensureBundled();
  /** @type {{ main(args: string[]): Promise<number> }} */
  const { main } = await import(new URL("../dist/main.js", import.meta.url).href);
  return main(process.argv.slice(2));
});
