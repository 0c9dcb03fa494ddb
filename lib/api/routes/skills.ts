import { readSkill, setSkill } from "@/lib/operations/skills/skill";
import type { Route } from "../route";

const SKILL = "/projects/{project}/skills/{skill}";

export const SKILL_ROUTES: Route[] = [
  { id: "readSkill", summary: "Read a skill", method: "GET", path: SKILL, operation: readSkill },
  {
    id: "setSkill",
    summary: "Replace a skill, or bring the built-in one back",
    method: "POST",
    path: SKILL,
    operation: setSkill,
  },
];
