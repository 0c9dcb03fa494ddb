import { db } from "@/lib/db/client";
import { transact } from "@/lib/db/transact";
import type { Snapshot } from "@/lib/domain/repositories/snapshot";
import type { Errand } from "@/lib/domain/runs/errand";
import { type Editor, openEditor } from "@/lib/workspace/editor";
import { commitEdits, packEdits, stackPatches } from "@/lib/workspace/patches";
import { holdCheckout } from "@/lib/workspace/throwaway-checkout";
import { lockErrand } from "../errands/errand-rows";
import { loadPatches } from "./stored-patches";

/** Commits the checkout's edits and keeps them, unless a newer attempt has taken over or the run has ended. */
async function keepEdits(errand: Errand, attempt: number, snapshot: Snapshot, editor: Editor) {
  const runId = errand.id;
  const { subject, sentAt: at } = await db().implementation.findUniqueOrThrow({ where: { runId } });
  const edited = editor.reader.snapshot;
  const made = snapshot.map(async ({ id: repositoryId, commit: parent }, index) => {
    const packed = await packEdits(repositoryId, parent, edited[index]?.commit ?? parent);
    if (!packed) return [];
    const commit = await commitEdits({ ...packed, repositoryId, subject, at }, parent, packed.files);
    return [{ ...packed, runId, repositoryId, commit }];
  });
  const data = (await Promise.all(made)).flat();
  await transact(async ({ tx }) => {
    await lockErrand(tx, errand);
    if ((await tx.agentRun.count({ where: { id: runId, attempt, status: { in: ["queued", "running"] } } })) === 0)
      return;
    await tx.patch.deleteMany({ where: { runId } });
    await tx.patch.createMany({ data });
  });
}

/** One attempt's checkout. It begins where the last attempt stopped, whichever process that ran in. */
export async function openWorkbench(errand: Errand, snapshot: Snapshot) {
  const { attempt } = await db().agentRun.findUniqueOrThrow({ where: { id: errand.id }, select: { attempt: true } });
  const begun: Snapshot = [];
  const edited: string[] = [];
  for (const repository of snapshot) {
    const patches = await loadPatches({ runId: errand.id, repositoryId: repository.id });
    begun.push({ ...repository, commit: (await stackPatches(repository.commit, patches)).commit });
    edited.push(...patches.flatMap(({ files }) => files.map(({ path }) => `${repository.name}/${path}`)));
  }
  return {
    edited,
    async open() {
      const { checkout, release } = await holdCheckout(begun, { links: false });
      const editor = openEditor(checkout);
      return { editor, close: () => keepEdits(errand, attempt, snapshot, editor).finally(release) };
    },
  };
}
