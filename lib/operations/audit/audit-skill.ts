import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import type { Tx } from "@/lib/db/client";
import { sha256 } from "@/lib/db/ledger";
import { parseSkill, type SkillTexts, skillText } from "@/lib/domain/audit/skill";
import { Document, maybe, Slug } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { operation, query } from "../operation";

const builtIn = (file: string) => readFile(join(process.cwd(), "prompts/skills", file), "utf8");

/** Left out, it is the project's. */
export const ReadingLanguage = maybe(z.enum(LANGUAGES));

export async function skillInForce(tx: Tx, projectId: string): Promise<{ own: boolean; texts: SkillTexts }> {
  const own = await tx.auditSkill.findUnique({ where: { projectId } });
  if (own) return { own: true, texts: { en: own.text } };
  return { own: false, texts: { en: await builtIn("security-audit.md"), ja: await builtIn("security-audit.ja.md") } };
}

export const readAuditSkill = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, language: ReadingLanguage }),
  async run({ tx, project }, { language = project.language }) {
    const { own, texts } = await skillInForce(tx, project.id);
    const text = skillText(texts, language);
    return { own, text, ...parseSkill(text) };
  },
});

/** Null brings the built-in skill back. An audit that is open keeps the skill that it began with. */
export const setAuditSkill = operation({
  within: "project",
  allow: "own",
  input: z.object({ project: Slug, text: Document.nullable() }),
  async run({ tx, project: { id: projectId }, record }, input) {
    const text = input.text?.replace(/\r\n?/g, "\n") ?? null;
    const checks = text === null ? null : parseSkill(text).checks.map(({ id }) => id);
    if (text === null) await tx.auditSkill.deleteMany({ where: { projectId } });
    else await tx.auditSkill.upsert({ where: { projectId }, create: { projectId, text }, update: { text } });
    record({ kind: "project.audit-skill-changed", data: { sha256: text && sha256(text), checks } });
    return { own: text !== null };
  },
});
