import { asJson } from "@/lib/db/as-json";
import type { Writing } from "@/lib/db/transact";
import { maskCode } from "@/lib/domain/audit/mask";
import type { Outcome } from "@/lib/domain/implementer/change-view";
import { ImplementerOutput } from "@/lib/domain/implementer/output";
import { refuse } from "@/lib/domain/refusal";
import { snapshotPath } from "@/lib/domain/repositories/snapshot";
import type { Errand } from "@/lib/domain/runs/errand";
import { EDIT_TOOLS } from "@/lib/workspace/edit-tools";
import type { Editor } from "@/lib/workspace/editor";
import { featureSnapshot } from "../audit/feature-snapshot";
import { actingFor } from "../errands/acting-for";
import type { Desk, DeskTool } from "../errands/desk";
import { recordClaim } from "../findings/claim-fix";
import { recordSubmission } from "../gates/submit-gates";
import { openErrandReader } from "../repositories/run-snapshot";
import { implementerSections } from "./implementer-brief";
import { loadTask, obstacleToHandIn, type TaskAddress } from "./task";
import { openWorkbench } from "./workbench";

const LIMITS = { steps: 40, characters: 400_000 };

function editTools(editor: Editor): Record<string, DeskTool> {
  const tools = Object.entries(EDIT_TOOLS).map(([name, { description, input, run }]) => {
    async function edit(given: unknown) {
      const { text, path } = await run(editor, given);
      return { text, path: path && snapshotPath(path), refused: path === null };
    }
    return [name, { description, input, run: edit }];
  });
  return Object.fromEntries(tools);
}

/** What is submitted is decided from the commits, never from the agent's word that it made any. */
async function handIn(writing: Writing, errand: Errand<TaskAddress>, output: ImplementerOutput) {
  const { tx, now } = writing;
  const { id: runId, heistId, subject } = errand;
  const context = await actingFor(writing, errand, "implement");
  const task = await loadTask(context, subject);
  const patches = await tx.patch.findMany({
    where: { runId },
    select: { commit: true, repository: { select: { name: true } } },
  });
  const obstacle = patches.length > 0 && output.finished ? obstacleToHandIn(task, context) : null;
  let outcome: Outcome = obstacle ? "too-late" : "submitted";
  if (!output.finished) outcome = "unfinished";
  if (patches.length === 0) outcome = "empty";

  const summary = maskCode(output.summary);
  const data = { outcome, summary, obstacle: asJson(obstacle), endedAt: now };
  const { number } = await tx.implementation.update({ where: { runId }, data });
  const { slug: feature } = task.feature;
  const commits = patches.map(({ repository, commit }) => ({ name: repository.name, commit }));
  context.record({
    kind: "implementer.finished",
    heistId,
    subjectId: runId,
    data: { feature, number, outcome, commits },
  });

  const { gate, findingId } = subject;
  if (outcome === "submitted" && findingId) await recordClaim(context, { findingId, note: summary });
  else if (outcome === "submitted") await recordSubmission(context, { feature, gate, note: summary });
  return { number, outcome };
}

export const implementerDesk: Desk<TaskAddress, ImplementerOutput> = {
  schema: () => ImplementerOutput,

  async equip(errand) {
    const base = await openErrandReader(errand, () => featureSnapshot(errand.subject.featureId));
    const bench = await openWorkbench(errand, base?.snapshot ?? refuse("nothing-to-edit"));
    const sections = await implementerSections(errand, bench.edited);
    // Last, so that nothing can fail between making the checkout and handing over the way to remove it.
    const { editor, close } = await bench.open();
    return { sections, reader: editor.reader, tools: editTools(editor), limits: LIMITS, release: close };
  },

  accepting: async (errand, output) => (writing) => handIn(writing, errand, output),

  async givenUp({ tx }, { id }) {
    await tx.patch.deleteMany({ where: { runId: id } });
  },
};
