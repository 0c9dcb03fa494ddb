import { z } from "zod";
import { line, maybe, orElse, Slug } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { TimeZone } from "@/lib/domain/people/time-zone";
import { refuse } from "@/lib/domain/refusal";
import { accountOperation } from "../operation";
import { insertProject } from "./insert-project";

export const createProject = accountOperation({
  allow: "person",
  input: z.object({
    slug: maybe(Slug),
    name: line(100),
    language: orElse(z.enum(LANGUAGES), "en"),
    timeZone: orElse(TimeZone, "UTC"),
    workingAlone: maybe(z.boolean()),
  }),
  async run({ person, ...writing }, { workingAlone, ...draft }) {
    if (workingAlone !== undefined && !person.admin) refuse("needs-admin", { field: "workingAlone" });
    return insertProject(writing, person, { ...draft, workingAlone: workingAlone ?? false });
  },
});
