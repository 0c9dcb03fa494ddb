import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stopServer } from "../../bin/postgres/cluster.mjs";
import { ensureBuilt } from "../../bin/setup/build.mjs";
import { ensureBundled } from "../../bin/setup/bundle.mjs";
import { entriesOf } from "../../bin/system/files.mjs";
import { signatories } from "../../bin/system/lock.mjs";
import { signal } from "../../bin/system/processes.mjs";

/** Builds once for all tests, and afterwards clears away whatever they left in their data folders. */
export default async function globalSetup() {
  await ensureBundled();
  await ensureBuilt();
  const scratch = mkdtempSync(join(tmpdir(), "sekisho-e2e-"));
  process.env.E2E_SCRATCH = scratch;

  return async () => {
    for (const dataDir of entriesOf(scratch)) {
      for (const launcher of signatories(join(dataDir, "run/users"))) signal(launcher, "SIGKILL");
      await stopServer(join(dataDir, "postgres"));
    }
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  };
}
