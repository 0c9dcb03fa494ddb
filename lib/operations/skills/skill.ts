import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { parseSkill, SKILLS, type SkillName, type SkillTexts, skillText } from "@/lib/domain/audit/skill";
import { Document, maybe, Slug } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { sha256 } from "@/lib/domain/sha256";
import { operation, query } from "../operation";

const builtIn = (file: string) => readFile(join(process.cwd(), "prompts/skills", file), "utf8");

/** Left out, it is the project's. */
export const ReadingLanguage = maybe(z.enum(LANGUAGES));

const SkillAddress = z.object({ project: Slug, skill: z.enum(SKILLS) });

export async function skillInForce(
  tx: Tx,
  projectId: string,
  name: SkillName,
): Promise<{ own: boolean; texts: SkillTexts }> {
  const own = await tx.skill.findUnique({ where: { projectId_name: { projectId, name } } });
  if (own) return { own: true, texts: { en: own.text } };
  return { own: false, texts: { en: await builtIn(`${name}.md`), ja: await builtIn(`${name}.ja.md`) } };
}

export const readSkill = query({
  within: "project",
  allow: "read",
  input: SkillAddress.extend({ language: ReadingLanguage }),
  async run({ tx, project }, { skill, language = project.language }) {
    const { own, texts } = await skillInForce(tx, project.id, skill);
    const text = skillText(texts, language);
    return { own, text, ...parseSkill(text) };
  },
});

/** Null brings the built-in skill back. An audit or an acceptance run keeps the skill that it began with. */
export const setSkill = operation({
  within: "project",
  allow: "own",
  input: SkillAddress.extend({ text: Document.nullable() }),
  async run({ tx, project, record }, { skill, ...input }) {
    const text = input.text?.replace(/\r\n?/g, "\n") ?? null;
    const checks = text === null ? null : parseSkill(text).checks.map(({ id }) => id);
    const key = { projectId: project.id, name: skill };
    if (text === null) await tx.skill.deleteMany({ where: key });
    else await tx.skill.upsert({ where: { projectId_name: key }, create: { ...key, text }, update: { text } });
    record({ kind: "project.skill-changed", data: { skill, sha256: text && sha256(text), checks } });
    return { own: text !== null };
  },
});
