import { snapshotPath } from "@/lib/domain/repositories/snapshot";
import type { ToolCall, ToolName } from "@/lib/domain/runs/trace";
import type { Toolbox } from "@/lib/models/tool-session";
import type { Reader } from "@/lib/workspace/reader";
import { SNAPSHOT_TOOLS } from "@/lib/workspace/tools";

const NAMES: ToolName[] = Object.keys(SNAPSHOT_TOOLS) as (keyof typeof SNAPSHOT_TOOLS)[];

/** Whether the snapshot has the path that a call names, and whether this tool can use it. */
async function lookUp(reader: Reader, tool: ToolName, path: string) {
  if (await reader.list(path)) return { exists: true, usable: tool !== "read_file" };
  const read = await reader.read(path);
  const fault = "fault" in read ? read.fault : null;
  return { exists: fault !== "missing", usable: fault === null && tool !== "list_files" };
}

/** The snapshot's tools as a model gets them. There are no others. */
export function toolboxOf(reader: Reader): Toolbox {
  return {
    tools: SNAPSHOT_TOOLS,
    async run(name, raw) {
      const tool = NAMES.find((known) => known === name) ?? null;
      const text = tool
        ? await SNAPSHOT_TOOLS[tool].run(reader, raw)
        : `There is no such tool. The tools are ${NAMES.join(", ")}.`;
      const input = tool && SNAPSHOT_TOOLS[tool].input.safeParse(raw).data;
      const call: ToolCall = { tool, input: input ?? null, path: null, outcome: "refused", characters: text.length };
      if (!tool || !input) return { text, call };

      const path = typeof input.path === "string" ? input.path : "";
      const { exists, usable } = await lookUp(reader, tool, path);
      return {
        text,
        call: { ...call, path: (exists && snapshotPath(path)) || null, outcome: usable ? "done" : "refused" },
      };
    },
  };
}
