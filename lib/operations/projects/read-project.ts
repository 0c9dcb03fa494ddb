import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { query } from "../operation";

export const readProject = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  run: async ({ project, actor }) => ({ ...project, roles: actor.roles }),
});
