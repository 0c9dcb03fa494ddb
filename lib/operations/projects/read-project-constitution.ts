import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { readConstitution } from "@/lib/formats/constitution";
import { query } from "../operation";

/** The text, and the rules that Sekisho reads in it. */
export const readProjectConstitution = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  async run({ tx, project }) {
    const { constitution } = await tx.project.findUniqueOrThrow({
      where: { id: project.id },
      select: { constitution: true },
    });
    const { commandments, constraints } = readConstitution(constitution);
    return { constitution, commandments, constraints };
  },
});
