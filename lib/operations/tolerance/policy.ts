import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { loadPolicy } from "@/lib/db/load-policy";
import { lockName } from "@/lib/db/lock-name";
import { Slug } from "@/lib/domain/input";
import { type Policy, PolicyChange } from "@/lib/domain/tolerance/policy";
import { operation, query } from "../operation";
import { holdQueues } from "./request-queue";

export const readPolicy = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  run: ({ tx, project }) => loadPolicy(tx, project.id),
});

/** It governs later decisions only: a tolerance in force keeps its deciders and its last day. */
export const setPolicy = operation({
  within: "project",
  allow: "own",
  input: PolicyChange.extend({ project: Slug }),
  async run(context, { deciders, twoPeople, longestDays }) {
    const { tx, project, record } = context;
    await lockName(tx, `policy ${project.id}`);
    const from = await loadPolicy(tx, project.id);
    const to: Policy = {
      deciders: deciders ?? from.deciders,
      twoPeople: twoPeople ?? from.twoPeople,
      longestDays: { ...from.longestDays, ...longestDays },
    };
    if (isDeepStrictEqual(from, to)) return to;
    const askAgain = await holdQueues(context, { id: project.id });
    await tx.project.updateMany({ where: { id: project.id }, data: to });
    await askAgain();
    record({ kind: "policy.changed", data: { from, to } });
    return to;
  },
});
