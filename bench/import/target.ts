import { db } from "@/lib/db/client";
import type { ScanOutcome } from "@/lib/domain/scans/report";
import { makeBoardScene } from "@/test/board-scene";
import type { Server } from "../harness/server";
import { timed } from "../harness/timing";

/** A new project with a feature to import into. */
export async function makeTarget() {
  const scene = await makeBoardScene();
  const feature = await db().feature.findFirstOrThrow({ where: { projectId: scene.projectId, slug: "export" } });
  return { ...scene, featureId: feature.id };
}

export type Target = Awaited<ReturnType<typeof makeTarget>>;

/** Sends a report as CI would, and checks the counts of the reply. */
export function timeImport(
  server: Server,
  target: Target,
  report: Buffer<ArrayBuffer>,
  expected: Partial<ScanOutcome>,
) {
  return timed(async () => {
    const response = await fetch(`${server.url}/api/v1/projects/${target.project}/features/export/scans?source=lint`, {
      method: "POST",
      headers: { authorization: `Bearer ${target.tokens.ci.token}` },
      body: report,
    });
    const reply: Record<string, unknown> = await response.json();
    if (Object.entries(expected).some(([name, count]) => reply[name] !== count)) {
      throw new Error(`An import should have given ${JSON.stringify(expected)}, and gave ${JSON.stringify(reply)}.`);
    }
  });
}
