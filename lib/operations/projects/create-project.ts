import { z } from "zod";
import { line, Slug } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { TimeZone } from "@/lib/domain/people/time-zone";
import { refuse } from "@/lib/domain/refusal";
import { accountOperation } from "../operation";
import { insertProject } from "./insert-project";

export const createProject = accountOperation({
  allow: "person",
  input: z.object({
    slug: Slug.optional(),
    name: line(100),
    language: z.enum(LANGUAGES).default("en"),
    timeZone: TimeZone.default("UTC"),
    workingAlone: z.boolean().optional(),
  }),
  async run({ person, ...writing }, { workingAlone, ...draft }) {
    if (workingAlone !== undefined && !person.admin) refuse("needs-admin", { field: "workingAlone" });
    return insertProject(writing, person, { ...draft, workingAlone: workingAlone ?? false });
  },
});
