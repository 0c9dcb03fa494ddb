import { z } from "zod";
import { refuse } from "@/lib/domain/refusal";
import type { FileView } from "@/lib/domain/seats/file-view";
import type { Reader } from "@/lib/workspace/reader";
import { SNAPSHOT_TOOLS, type SnapshotToolName } from "@/lib/workspace/tools";
import { andThen } from "../and-then";
import { operation, query } from "../operation";
import { openRunReader } from "../repositories/run-snapshot";
import { prolong } from "./claims";
import { ClaimAddress, heldRun, lockHeldRun } from "./held-run";

const readerOf = async (runId: string) => (await openRunReader(runId)) ?? refuse("no-snapshot");

/** Lets an outside agent at the snapshot for one use of a tool, whose own input is the rest of the body. */
export const reachForTool = andThen(
  operation({
    within: "runId",
    allow: "hold",
    input: ClaimAddress.extend({ tool: z.enum(Object.keys(SNAPSHOT_TOOLS) as SnapshotToolName[]) }).loose(),
    async run(context, { runId, claimId, tool, ...input }) {
      await prolong(context, await lockHeldRun(context, { runId, claimId }));
      return { runId, claimId, tool, input };
    },
  }),
  async (use) => ({ ...use, reader: await readerOf(use.runId) }),
);

async function view(reader: Reader, path: string, words: string): Promise<FileView> {
  if (words) return { path, kind: "matches", ...((await reader.search(words, path)) ?? { matches: [], cut: false }) };
  const folder = await reader.list(path);
  if (folder) return { path, kind: "folder", ...folder };
  const file = await reader.read(path);
  if ("fault" in file && file.fault === "missing") refuse("no-such-file", { path });
  return { path, kind: "file", text: "text" in file ? file.text : null };
}

/** The same snapshot for a person: a folder, a file, or the lines below a path that hold some words. */
export const browseFiles = andThen(
  query({
    within: "runId",
    allow: "hold",
    input: ClaimAddress.extend({
      path: z.string().max(1000).default(""),
      words: z
        .string()
        .trim()
        .max(200)
        .regex(/^[^\0\r\n]*$/)
        .default(""),
    }),
    run: (reading, input) => heldRun(reading, input).then(() => input),
  }),
  async ({ runId, path, words }) => view(await readerOf(runId), path, words),
);
