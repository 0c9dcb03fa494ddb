import { z } from "zod";
import { line, maybe, Slug } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { TimeZone } from "@/lib/domain/people/time-zone";
import { operation } from "../operation";

export const updateProject = operation({
  within: "project",
  allow: "own",
  input: z.object({
    project: Slug,
    name: maybe(line(100)),
    language: maybe(z.enum(LANGUAGES)),
    timeZone: maybe(TimeZone),
  }),
  async run({ tx, project, record }, { project: slug, ...changes }) {
    const from = { name: project.name, language: project.language, timeZone: project.timeZone };
    const to = await tx.project.update({
      where: { id: project.id },
      data: changes,
      select: { name: true, language: true, timeZone: true },
    });
    if (to.name !== from.name || to.language !== from.language || to.timeZone !== from.timeZone) {
      record({ kind: "project.changed", data: { from, to } });
    }
    return { slug, ...to };
  },
});
