import { z } from "zod";
import { loadFeatureGates } from "@/lib/db/load-gates";
import { FeatureAddress } from "@/lib/domain/gates/gate-input";
import { line, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { snapshotKey, snapshotOfKey } from "@/lib/domain/repositories/snapshot";
import { changesBetween } from "@/lib/workspace/change-set";
import { SNAPSHOT_TOOLS, type SnapshotToolName } from "@/lib/workspace/tools";
import { andThen } from "../and-then";
import { featureSnapshot } from "../audit/feature-snapshot";
import { query } from "../operation";
import { attachedTo } from "../repositories/list-repositories";
import { restoredReader } from "../repositories/run-snapshot";
import { featureAt } from "./feature-at";

const MOST_CHANGES = 200;

/** Fetches a feature's code for a checker. The key that it gives names those commits, for reading and for a verdict. */
export const openSnapshot = andThen(
  query({
    within: "project",
    allow: "check",
    input: FeatureAddress,
    run: async (reading, { feature }) => loadFeatureGates(reading.tx, await featureAt(reading, feature), reading.now),
  }),
  async ({ id, gates }) => {
    const snapshot = (await featureSnapshot(id)) ?? [];
    const changes = [];
    for (const { id, name, base, commit } of snapshot) {
      const own = await changesBetween(id, base, commit);
      changes.push(own.map(({ path, change }) => ({ path: `${name}/${path}`, change })));
    }
    return {
      snapshot: snapshot.length > 0 ? snapshotKey(snapshot) : null,
      submissionIds: gates.flatMap(({ submissionId }) => submissionId ?? []),
      repositories: snapshot.map(({ name, branch, missingBranch }) => ({ name, branch, missingBranch })),
      changed: changes.flat().length,
      changes: changes.flat().slice(0, MOST_CHANGES),
    };
  },
);

/** One use of a reading tool, whose own input is the rest of the body. */
export const readSnapshot = andThen(
  query({
    within: "project",
    allow: "check",
    input: z.looseObject({
      project: Slug,
      snapshot: line(4000),
      tool: z.enum(Object.keys(SNAPSHOT_TOOLS) as SnapshotToolName[]),
    }),
    async run({ tx, project }, { snapshot: key, tool, ...input }) {
      const snapshot = snapshotOfKey(key, await attachedTo(tx, project.id));
      return { snapshot: snapshot ?? refuse("unknown-snapshot", { field: "snapshot" }), tool, input };
    },
  }),
  async ({ snapshot, tool, input }) => {
    const reader = (await restoredReader(snapshot)) ?? refuse("no-snapshot");
    return { text: await SNAPSHOT_TOOLS[tool].run(reader, input) };
  },
);
