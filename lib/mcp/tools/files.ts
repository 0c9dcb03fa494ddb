import { z } from "zod";
import { toolForAgent } from "@/lib/agents/outside-agent";
import { refuse } from "@/lib/domain/refusal";
import { readSnapshot } from "@/lib/operations/gates/checked-snapshot";
import { SNAPSHOT_TOOLS, type SnapshotToolName } from "@/lib/workspace/tools";
import { perform, tool } from "../tool";
import { Claim } from "./fields";

const TITLES: Record<SnapshotToolName, string> = {
  list_files: "List a folder",
  read_file: "Read a file",
  search_files: "Search the files",
};

const Where = Claim.partial().extend({
  snapshot: z.string().optional().describe("From open_snapshot, for a checker who holds no run."),
});

export const FILE_TOOLS = (Object.keys(TITLES) as SnapshotToolName[]).map((name) =>
  tool({
    name,
    title: TITLES[name],
    description:
      `${SNAPSHOT_TOOLS[name].description} It shows Sekisho's fixed snapshot, which your own checkout may differ ` +
      "from. Give runId and claimId, or snapshot.",
    scopes: ["seat", "check"],
    effect: "reads",
    input: z.object({ ...SNAPSHOT_TOOLS[name].input.shape, ...Where.shape }),
    async run(call, { runId, claimId, snapshot, ...own }) {
      const use = { ...own, tool: name };
      if (runId && claimId) return (await perform(call, toolForAgent, { ...use, runId, claimId })).text;
      if (snapshot) return (await perform(call, readSnapshot, { ...use, snapshot })).text;
      return refuse("required", { field: runId ? "claimId" : call.scope === "seat" || claimId ? "runId" : "snapshot" });
    },
  }),
);
