import { createHmac } from "node:crypto";
import { createRequire } from "node:module";
import { join } from "node:path";
import { isCheckout, packageRoot, packedFolder } from "./folders.mjs";

/**
 * Next, and the folder that it is to serve.
 * @returns {{ next: typeof import("next").default, dir: string }}
 */
export function loadNext() {
  const dir = isCheckout ? packageRoot : packedFolder;
  const require = createRequire(join(dir, "package.json"));
  if (!isCheckout) {
    // As Next's own standalone server does: next.config.js would need the tools that build.
    const { config } = require(join(dir, ".next/required-server-files.json"));
    process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
    // The build's key is left out of the package, where anyone could read it.
    process.env.NEXT_SERVER_ACTIONS_ENCRYPTION_KEY = createHmac("sha256", process.env.SEKISHO_SECRET ?? "")
      .update("server actions")
      .digest("base64");
  }
  return { next: require("next"), dir };
}
