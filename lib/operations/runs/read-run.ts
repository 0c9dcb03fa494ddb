import { z } from "zod";
import { loadRunRecords } from "@/lib/db/load-run-records";
import { Id } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query } from "../operation";

export const readRun = query({
  within: "runId",
  allow: "read",
  input: z.object({ runId: Id }),
  async run({ tx, project }, { runId }) {
    const [record] = await loadRunRecords(tx, { id: runId });
    return record ? { ...record, project: project.slug } : refuse("not-found");
  },
});

export const listRuns = query({
  within: "project",
  allow: "read",
  input: HeistAddress,
  async run(reading, { heist }) {
    return { runs: await loadRunRecords(reading.tx, { heistId: await findHeistId(reading, heist) }) };
  },
});
