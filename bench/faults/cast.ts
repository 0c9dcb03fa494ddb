import { join } from "node:path";
import { makeBoardScene } from "@/test/board-scene";
import type { Visitor } from "../harness/visitor";
import type { Workplace } from "./client";
import { grill } from "./grillings";
import { importScans } from "./imports";
import { makeSweptProject, sweep } from "./sweeps";

// Work whose process has died waits for its heartbeat to lapse, so there must be enough for the rest to go on.
const DONS = 6;
const SWEPT_PROJECTS = 3;
const FEATURE = "export";

/** The Grillings and the imports share a project, and so a ledger. A project's acceptance runs go one at a time. */
export async function makeCast(folder: string) {
  const shared = await makeBoardScene();
  const { project, owner, auditor } = shared;
  const swept: Awaited<ReturnType<typeof makeSweptProject>>[] = [];
  while (swept.length < SWEPT_PROJECTS) swept.push(await makeSweptProject(join(folder, "products")));

  async function work(place: Workplace, signIn: (userId: string) => Promise<Visitor>) {
    const don = await signIn(owner.id);
    await Promise.all([
      ...Array.from({ length: DONS }, (_, index) => grill(place, don, project, `grilling-${index}`)),
      importScans(place, await signIn(auditor.id), project, FEATURE),
      ...swept.map(async (one) => sweep(place, await signIn(one.auditor.id), one.project)),
    ]);
  }
  return { shared, work };
}
