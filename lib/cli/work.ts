import { describeNode } from "@/bin/setup/launch.mjs";
import { LaunchError, report, say } from "@/bin/system/launch-error.mjs";
import { startWorker } from "@/lib/agents/worker";
import { describeAgents } from "./describe-agents";
import { migrateInstallation, withInstallation } from "./installation";
import { stopRequest } from "./stop-request";

async function workUntilStopped(): Promise<void> {
  const stop = stopRequest();
  await withInstallation(async ({ database, lost }) => {
    say(`Using ${describeNode()} and ${database}.`);
    say(describeAgents());
    await migrateInstallation();
    const worker = await startWorker();
    console.log("The worker is running.");
    const failure = await Promise.race([stop, lost]);
    if (failure) throw new LaunchError(failure);
    await worker.stop();
  });
}

/** Runs agents, with no web server. It exits without waiting for a model call in hand: another worker takes that up. */
export async function work(): Promise<never> {
  // Prisma's adapter calls pg in a way that pg has deprecated, which whoever runs Sekisho can do nothing about.
  process.noDeprecation = true;
  try {
    await workUntilStopped();
    process.exit(0);
  } catch (error) {
    report(error);
    process.exit(1);
  }
}
