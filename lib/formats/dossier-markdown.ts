import type { BlockContent } from "mdast";
import { type CheckedPoint, isVerified, type ScoutBrief, type Scouting, SECTIONS } from "@/lib/domain/recon/scout";
import { translator } from "@/lib/i18n/translator";
import { heading, list, paragraph, writeMarkdown } from "./markdown-nodes";

/** What a Grilling draws its questions from. In a first draft, each stands even when empty, for the Don to fill. */
const ESSENTIAL = [
  "users",
  "problem",
  "success",
  "assumptions",
  "analogues",
  "constraints",
  "risks",
  "scope",
  "outOfScope",
] as const;

/** The scout's draft, or the dossier with what the scout added. The Don's text is never rewritten. */
export function writeDossier(
  { language, objective, dossier }: Pick<ScoutBrief, "language" | "objective" | "dossier">,
  { sections }: Scouting,
): string {
  const t = translator(language);
  const isFirst = dossier.trim() === "";
  const item = (point: CheckedPoint) => {
    const text = point.text.replace(/\s+/g, " ");
    return [paragraph(isVerified(point) ? text : t("recon.unverified", { text }))];
  };

  const blocks = SECTIONS.flatMap((name): BlockContent[] => {
    const title = heading(2, t(`recon.section.${name}`));
    if (sections[name].length > 0) return [title, ...list(sections[name].map(item))];
    const essential = isFirst && ESSENTIAL.find((one) => one === name);
    if (!essential) return [];
    const hint = { type: "emphasis", children: paragraph(t(`recon.hint.${essential}`)).children } as const;
    return [title, { type: "paragraph", children: [hint] }];
  });

  if (!isFirst) return blocks.length > 0 ? `${dossier.trimEnd()}\n\n${writeMarkdown(blocks)}` : dossier;
  return writeMarkdown([heading(2, t("recon.section.objective")), paragraph(objective), ...blocks]);
}
