import { z } from "zod";
import { findHits } from "@/lib/db/search-queries";
import { line, Slug } from "@/lib/domain/input";
import { LONGEST_SEARCH } from "@/lib/domain/search";
import { query } from "../operation";

export const searchProject = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, q: line(LONGEST_SEARCH) }),
  run: ({ tx, project }, { q }) => findHits(tx, project.id, q),
});
