import { z } from "zod";
import { Document, Slug } from "@/lib/domain/input";
import { sha256 } from "@/lib/domain/sha256";
import { operation } from "../operation";

/** A Grilling that has begun keeps the constitution that it froze. */
export const setConstitution = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, constitution: Document }),
  async run({ tx, project, record }, input) {
    // A browser sends a text box's lines with carriage returns.
    const constitution = input.constitution.replace(/\r\n?/g, "\n");
    const hash = sha256(constitution);
    const { count } = await tx.project.updateMany({
      where: { id: project.id, constitution: { not: constitution } },
      data: { constitution },
    });
    if (count > 0) record({ kind: "project.constitution-changed", data: { sha256: hash } });
    return { sha256: hash };
  },
});
