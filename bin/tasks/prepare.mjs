// npm runs this before it packs and when it installs from git, but also after every install in a checkout.
import { launch } from "../setup/launch.mjs";
import { isCheckout, packageRoot } from "../system/folders.mjs";

const { npm_command = "", npm_config_local_prefix } = process.env;
const isOwnInstall = npm_config_local_prefix === packageRoot && !["pack", "publish"].includes(npm_command);

// npm would link to its own temporary clone, delete that, and report success.
const isGlobalFromGit = process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === "true";

if (isGlobalFromGit && process.env.npm_config_install_links !== "true") {
  console.error('To install Sekisho globally from git, add --install-links; or install a tarball from "npm pack".');
  process.exitCode = 1;
} else if (isCheckout && !isOwnInstall) {
  await launch(async () => {
    // Loaded only now, since it needs a newer Node than npm may be running on.
    await (await import("./pack.mjs")).preparePackage();
    return 0;
  });
}
