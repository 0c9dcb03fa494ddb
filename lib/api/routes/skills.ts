import { readSkill, setSkill } from "@/lib/operations/skills/skill";
import type { Route } from "../route";

const SKILL = "/projects/{project}/skills/{skill}";

export const SKILL_ROUTES: Route[] = [
  { method: "GET", path: SKILL, operation: readSkill },
  { method: "POST", path: SKILL, operation: setSkill },
];
