import { db } from "@/lib/db/client";
import { loadAcceptance } from "@/lib/db/load-acceptance";
import { misplacedTests } from "@/lib/workspace/commands/run-suite";
import { loadRunConfig } from "../commands/stored-config";
import { restoredReader } from "../repositories/run-snapshot";

/** Where tests lie can be seen in the snapshot, whoever runs them. It may fetch, so call it outside any transaction. */
export async function misplacedIn(acceptanceId: string) {
  const { projectId, snapshot } = await loadAcceptance(db(), acceptanceId);
  const { suites } = await loadRunConfig(db(), projectId);
  const found = [];
  for (const pinned of snapshot ?? []) {
    const { testPaths = [] } = suites.find(({ repository }) => repository === pinned.name) ?? {};
    if (testPaths.length > 0) await restoredReader([pinned]);
    const misplaced = await misplacedTests(pinned, testPaths);
    if (misplaced.length > 0) found.push({ repository: pinned.name, commit: pinned.commit, misplaced });
  }
  return found;
}
