import type { Language } from "../language";
import { refuse } from "../refusal";

/** Each is a file in `prompts/skills`, which a project can replace. */
export const SKILLS = ["security-audit", "scenarios", "acceptance-review", "ux-review"] as const;
export type SkillName = (typeof SKILLS)[number];

export type Check = { id: string; title: string; criteria: string };
export type Skill = { guidance: string; checks: Check[] };

/** The built-in skill has a text in each language, with the same ids. A project's own has one for everyone. */
export type SkillTexts = Partial<Record<Language, string>> & { en: string };

const MOST_CHECKS = 100;
const HEADING = /^([a-z0-9][a-z0-9-]{0,63})\s*[:：]\s*(\S.*)$/;

const fault = (fault: string, at = "") => refuse("bad-skill", { field: "text", fault, at: at.slice(0, 100) });

/** Each `## id: Title` begins a check, and what follows is its criteria. What stands before the first is guidance. */
export function parseSkill(text: string): Skill {
  const guidance: string[] = [];
  const sections: { heading: string; lines: string[] }[] = [];
  let fenced = false;
  for (const line of text.replace(/^\uFEFF/, "").split(/\r?\n/)) {
    if (/^(```|~~~)/.test(line)) fenced = !fenced;
    if (!fenced && /^##\s/.test(line)) sections.push({ heading: line.slice(2).trim(), lines: [] });
    else if (sections.length > 0 || !line.startsWith("# ")) (sections.at(-1)?.lines ?? guidance).push(line);
  }
  if (sections.length === 0) fault("empty");
  if (sections.length > MOST_CHECKS) fault("many");

  const checks: Check[] = [];
  for (const { heading, lines } of sections) {
    const [, id = "", title = ""] = HEADING.exec(heading) ?? fault("heading", heading);
    if (checks.some((check) => check.id === id)) fault("twice", id);
    checks.push({ id, title, criteria: lines.join("\n").trim() || fault("criteria", id) });
  }
  return { guidance: guidance.join("\n").trim(), checks };
}

export const skillText = (texts: SkillTexts, language: Language) => texts[language] ?? texts.en;
