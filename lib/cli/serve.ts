import { ensureBuilt } from "@/bin/setup/build.mjs";
import { describeNode } from "@/bin/setup/launch.mjs";
import { holdBuild } from "@/bin/setup/step.mjs";
import { isCheckout } from "@/bin/system/folders.mjs";
import { LaunchError, say } from "@/bin/system/launch-error.mjs";
import { env } from "@/lib/env";
import { localOrigin } from "@/lib/local-origin";
import { issueSetupLink } from "@/lib/operations/people/issue-setup-link";
import { checkAddress, checkPublicUrl, parseAddress } from "./address";
import { describeAgents } from "./describe-agents";
import { migrateInstallation, withInstallation } from "./installation";
import { launchEnv } from "./launch-env";
import { checkSecuritySettings } from "./security-settings";
import { stopRequest } from "./stop-request";
import { startWebProcess } from "./web-process";

export async function serve({ dev = false }: { dev?: boolean }): Promise<number> {
  if (dev && !isCheckout) throw new LaunchError("An installed package has no source to reload: leave out --dev.");
  const address = parseAddress(launchEnv.host, launchEnv.port);
  checkPublicUrl(env.publicUrl);
  checkSecuritySettings();
  await checkAddress(address);

  const stop = stopRequest();
  await withInstallation(async ({ folder, database, lost }) => {
    say(`Using ${describeNode()} and ${database}.`);
    if (folder) say(`Data folder: ${folder}`);
    say(describeAgents());
    if (!dev) await ensureBuilt();
    const release = dev ? null : holdBuild();
    await migrateInstallation();

    const web = startWebProcess(address, dev ? "development" : "production");
    try {
      const end = Promise.race([stop, lost, web.ended]);
      if ((await Promise.race([end, web.ready])) === "ready") await announce(env.publicUrl ?? localOrigin(address));
      const failure = await end;
      if (failure) throw new LaunchError(failure);
    } finally {
      await web.stop();
      release?.();
    }
  });
  return 0;
}

async function announce(origin: string): Promise<void> {
  const setupPath = await issueSetupLink();
  if (setupPath === null) console.log(`Sekisho is running at ${origin}`);
  else
    console.log(
      `Sekisho is running. Make the admin account with this link, which works once:\n\n  ${origin}${setupPath}\n`,
    );
}
