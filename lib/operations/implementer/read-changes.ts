import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { loadRunRecords } from "@/lib/db/load-run-records";
import { may } from "@/lib/domain/access";
import { findingKey } from "@/lib/domain/findings/finding";
import { FeatureAddress, GivenGate } from "@/lib/domain/gates/gate-input";
import { standingAt } from "@/lib/domain/gates/moves";
import { type ChangedFile, type ChangeView, changeState, type Outcome } from "@/lib/domain/implementer/change-view";
import type { Fit } from "@/lib/domain/implementer/patch";
import { needsWork } from "@/lib/domain/implementer/returns";
import { Id, maybe, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { mayCancel } from "@/lib/domain/runs/errand";
import { changesBetween } from "@/lib/workspace/change-set";
import { standAlone } from "@/lib/workspace/offer";
import { showFile } from "@/lib/workspace/show-file";
import { andThen } from "../and-then";
import { isSeated } from "../errands/errand-rows";
import { featureAt } from "../gates/feature-at";
import { query, type Reading } from "../operation";
import { loadStops, returnsAt } from "./load-returns";
import { loadPatches } from "./stored-patches";
import { loadTask, obstacleToSending, type TaskAddress } from "./task";

const MOST_DIFF_LINES = 1500;

export const ChangeAddress = FeatureAddress.extend({
  change: z.coerce.number<string | number>().int().min(1).max(1_000_000),
});

/** The newest first. A draft's files are shown only once its run is accepted. */
async function loadChanges(tx: Tx, where: Prisma.ImplementationWhereInput): Promise<ChangeView[]> {
  const rows = await tx.implementation.findMany({
    where,
    include: {
      run: { select: { status: true } },
      finding: { select: { number: true } },
      patches: {
        omit: { pack: true },
        include: { repository: { select: { name: true } } },
        orderBy: { repository: { name: "asc" } },
      },
    },
    orderBy: { number: "desc" },
  });
  return rows.map(({ number, runId, gate, note, sentAt, summary, finding, run, ...row }) => {
    const outcome = row.outcome as Outcome | null;
    const patches = (outcome ? row.patches : []).map(({ repository, commit, files, fit }) => ({
      ...{ repository: repository.name, commit },
      files: (files as unknown[]).length,
      fit: fit as Fit,
    }));
    const fits = patches.map(({ fit }) => fit);
    const { sentBy, obstacle, discardedBy } = row as unknown as ChangeView;
    return {
      gate: GivenGate.parse(gate),
      ...{ number, runId, note, sentBy, sentAt, summary, obstacle, discardedBy, patches },
      finding: finding && findingKey(finding.number),
      state: changeState({ status: run.status, outcome, discarded: discardedBy !== null, fits }),
    };
  });
}

export async function findChange(context: Pick<Reading, "tx" | "project">, address: z.output<typeof ChangeAddress>) {
  const featureId = await featureAt(context, address.feature);
  const [change] = await loadChanges(context.tx, { featureId, number: address.change });
  return { featureId, change: change ?? refuse("not-found") };
}

/** Whether the implementer can be sent to a task, and how its last run there stands. */
async function standingOf(context: Reading, address: TaskAddress, [latest]: ChangeView[]) {
  const { tx, actor } = context;
  const task = await loadTask(context, address);
  const { capped, ...returns } = await returnsAt(tx, address.featureId, address.gate);
  const [run = null] = latest && !latest.summary ? await loadRunRecords(tx, { id: latest.runId }) : [];
  return {
    obstacle: await obstacleToSending(context, task),
    returns,
    asks: capped && needsWork(standingAt(task.feature, address.gate)),
    mayAnswer: may(actor, "implement") && !actor.token,
    run,
    mayCancel: latest !== undefined && mayCancel(latest.sentBy, actor),
  };
}

/** A feature's changes. With `gate` or `findingId`, those of that task alone, and whether it can be sent. */
export const listChanges = query({
  within: "project",
  allow: "read",
  input: FeatureAddress.extend({ gate: maybe(GivenGate), findingId: maybe(Id) }),
  async run(context, { feature, gate: given, findingId }) {
    const { tx } = context;
    const featureId = await featureAt(context, feature);
    const where = { id: findingId, returnFeatureId: featureId };
    const finding = findingId ? ((await tx.finding.findFirst({ where })) ?? refuse("not-found")) : null;
    const gate = finding ? GivenGate.parse(finding.returnGate) : given;
    const changes = await loadChanges(tx, { featureId, ...(finding ? { findingId } : { gate }) });
    return {
      changes,
      task: gate ? await standingOf(context, { featureId, gate, findingId: findingId ?? null }, changes) : null,
    };
  },
});

async function filesOf(runId: string, repository: string): Promise<ChangedFile[]> {
  const [patch = refuse("not-found")] = await loadPatches({ runId, repository: { name: repository } });
  const { from, to } = await standAlone(patch);
  const pinned = { id: patch.repositoryId, name: repository, branch: "", commit: to };
  const files: ChangedFile[] = [];
  for (const change of await changesBetween(patch.repositoryId, from, to)) {
    const path = `${repository}/${change.path}`;
    const scoped = { path, reasons: [], since: from, from: change.from && `${repository}/${change.from}` };
    const diff = (await showFile([pinned], path, scoped))?.diff ?? [];
    files.push({ ...change, path, diff: diff.slice(0, MOST_DIFF_LINES), cut: diff.length > MOST_DIFF_LINES });
  }
  return files;
}

/** One change with its diff, in which values that look like secrets are masked. */
export const readChange = andThen(
  query({
    within: "project",
    allow: "read",
    input: ChangeAddress,
    async run(context, address) {
      const { tx, actor } = context;
      const { change } = await findChange(context, address);
      const [run = refuse("not-found")] = await loadRunRecords(tx, { id: change.runId });
      const rights = {
        mayTake: may(actor, "file"),
        mayDiscard: may(actor, "implement"),
        mayCancel: mayCancel(change.sentBy, actor),
      };
      return { ...change, ...rights, run };
    },
  }),
  async (change) => {
    const files = await Promise.all(change.patches.map(({ repository }) => filesOf(change.runId, repository)));
    return { ...change, files: files.flat() };
  },
);

export const readImplementerSettings = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run({ tx, project: { id } }) {
    const { implementerReturns } = await tx.project.findUniqueOrThrow({ where: { id } });
    return { returns: implementerReturns, seated: await isSeated(tx, { projectId: id, role: "implementer" }) };
  },
});

export const listStops = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, heist: Slug }),
  async run({ tx, now, project }, { heist }) {
    const { id } =
      (await tx.heist.findFirst({ where: { projectId: project.id, slug: heist }, select: { id: true } })) ??
      refuse("not-found");
    const stops = (await loadStops(tx, { id: project.id }, now)).filter(({ heistId }) => heistId === id);
    return { stops: stops.map(({ feature, gate }) => ({ feature, gate })) };
  },
});
