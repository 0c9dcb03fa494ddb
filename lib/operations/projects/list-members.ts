import { z } from "zod";
import { Slug } from "@/lib/domain/input";
import { query } from "../operation";
import { findMembers } from "./members";

export const listMembers = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug }),
  run: async ({ tx, project }) => ({ members: await findMembers(tx, project.id) }),
});
