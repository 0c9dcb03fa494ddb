import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { query } from "../operation";

export const readLedgerHead = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run({ tx, project }) {
    const head = await tx.ledgerHead.findUnique({ where: { projectId: project.id } });
    return { projectId: project.id, sequence: head?.sequence ?? 0 };
  },
});
