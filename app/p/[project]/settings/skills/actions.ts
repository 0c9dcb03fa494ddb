"use server";

import { act } from "@/app/act";
import { refreshed } from "@/app/refreshed";
import type { SkillName } from "@/lib/domain/audit/skill";
import { setSkill } from "@/lib/operations/skills/skill";

export async function saveSkillAction(address: { project: string; skill: SkillName }, text: string | null) {
  return refreshed(await act(setSkill, { ...address, text }));
}
