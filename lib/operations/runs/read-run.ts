import { z } from "zod";
import { loadRunRecords } from "@/lib/db/load-run-records";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query } from "../operation";
import { paging } from "../paging";

export const readRun = query({
  within: "runId",
  allow: "read",
  input: z.object({ runId: Id }),
  async run({ tx, project }, { runId }) {
    const [record] = await loadRunRecords(tx, { id: runId });
    return record ? { ...record, project: project.slug } : refuse("not-found");
  },
});

const PAGES = paging("runs", z.int());

export const listRuns = query({
  within: "project",
  allow: "read",
  input: HeistAddress.extend(PAGES.fields),
  async run(reading, { heist, limit, cursor }) {
    const { tx } = reading;
    const where = { heistId: await findHeistId(reading, heist), position: { lt: cursor ?? undefined } };
    const { rows, nextCursor } = await PAGES.read(
      limit,
      (take) => tx.agentRun.findMany({ where, select: { position: true }, orderBy: { position: "desc" }, take }),
      ({ position }) => Number(position),
    );
    return { runs: await loadRunRecords(tx, where, rows.length), nextCursor };
  },
});
